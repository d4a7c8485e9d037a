import { css, type CSSResult } from "lit";

export const VIEWER_STYLES: CSSResult = css`
  :host {
    --height: var(--games-height, 20em);
    border-radius: 0.75em;
    background: var(--games-background, var(--paper));
    container-type: inline-size;
  }
  .viewer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding: 0.3em;
  }
  .bar {
    justify-content: space-between;
  }
  [part~="run"] {
    width: 4.4em;
  }
  [part~="in"],
  [part~="out"] {
    width: 2.5em;
  }
  .world {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.6em;
  }
  /* The painter reads its three colors here. */
  canvas,
  canvas:focus-visible {
    display: block;
    width: 100%;
    height: max(8em, var(--height));
    outline-color: var(--second);
    outline-offset: -3px;
    background: var(--games-dead, var(--paper));
    color: var(--games-alive, var(--ink));
    cursor: grab;
    forced-color-adjust: none;
  }
  /* A finger scrolls the page past a pattern, until that has been tapped. */
  canvas {
    touch-action: pan-y;
  }
  canvas:focus,
  canvas[data-tool] {
    touch-action: none;
  }
  canvas:is([data-tool="draw"], [data-tool="select"]) {
    cursor: crosshair;
  }
  .floating {
    position: absolute;
    top: 0.5em;
    left: 50%;
    width: max-content;
    translate: -50%;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  dl > div {
    display: flex;
    gap: 0.4em;
  }
  dt {
    flex: none;
    color: var(--muted);
  }
  .tools {
    display: flex;
  }
  .tools label {
    position: relative;
    align-content: center;
    min-height: 2.5em;
    padding: 0 0.6em;
    border: 1px solid var(--line);
    background: var(--paper);
  }
  .tools :first-of-type {
    border-radius: 0.5em 0 0 0.5em;
  }
  .tools label:last-child {
    border-radius: 0 0.5em 0.5em 0;
  }
  .tools input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    opacity: 0;
    cursor: pointer;
  }
  .tools label:has(:checked) {
    background: var(--ink);
    color: var(--paper);
    forced-color-adjust: none;
  }
  .tools label:has(:focus-visible) {
    z-index: 1;
    outline: 3px solid var(--second);
  }
  .swatch {
    width: 1.3em;
    height: 1.3em;
    border: 1px solid var(--muted);
    border-radius: 0.3em;
    forced-color-adjust: none;
  }
  [part="rule"] {
    width: 10em;
  }
  dialog select {
    width: 100%;
  }
  progress {
    width: 4em;
    margin-left: auto;
    accent-color: var(--first);
  }
  .by-touch {
    display: none;
  }
  @media (pointer: coarse) {
    .by-touch {
      display: block;
    }
    .by-mouse {
      display: none;
    }
  }
  @container (max-width: 34em) {
    .row {
      gap: 0.25em;
    }
    .viewer > .row {
      font-size: 0.875em;
    }
    button,
    select,
    .tools label {
      padding: 0 0.45em;
    }
  }
`;
