import { css, type CSSResult } from "lit";

// A cell is two layers of the same shape. The lower one shows around the upper as the lines of the board, or as an outline.
export const BOARD_STYLES: CSSResult = css`
  .frame {
    width: min(100%, max(13em, var(--height)) * var(--ratio));
    margin: auto;
  }
  [role="grid"] {
    position: relative;
    aspect-ratio: var(--ratio);
    container-type: inline-size;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
    forced-color-adjust: none;
    direction: ltr;
  }
  [role="gridcell"],
  .name {
    --size: calc(100cqw * var(--unit));
    position: absolute;
    width: var(--size);
    height: var(--size);
    translate: -50% -50%;
  }
  .name {
    display: grid;
    place-items: center;
    width: auto;
    height: auto;
    color: var(--muted);
    font-size: min(0.8em, var(--size) * 0.5);
    line-height: 1;
  }
  [role="gridcell"] {
    --edge: 1px;
    width: calc(var(--size) + 1px);
    height: calc(var(--size) + 1px);
    background: var(--line);
    outline: 0;
    cursor: pointer;
  }
  .hex [role="gridcell"] {
    height: calc((var(--size) + 1px) * 1.1547);
  }
  .hex :is([role="gridcell"], [part~="cell"]) {
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }
  [part~="cell"] {
    position: absolute;
    inset: var(--edge);
    display: grid;
    place-items: center;
    overflow: hidden;
    background: var(--tint, var(--paper));
    line-height: 1;
  }
  [part~="cell"] > * {
    position: absolute;
    pointer-events: none;
  }
  [part~="piece"] {
    font-size: calc(var(--size) * 0.72);
  }
  svg,
  img {
    width: calc(var(--size) * 0.82);
    height: calc(var(--size) * 0.82);
    object-fit: contain;
  }
  [part~="piece-1"] {
    color: var(--first);
  }
  [part~="piece-2"] {
    color: var(--second);
  }
  .preview {
    opacity: 0.3;
  }
  [part="label"] {
    color: var(--muted);
    font-size: min(1.6em, var(--size) / 2.8);
    font-weight: 600;
  }
  .legal:not(.labeled) > ::after {
    content: "";
    position: absolute;
    width: 16%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--good);
    box-shadow: 0 0 0 1px var(--paper);
  }
  [role="gridcell"]:is(.last, .hint, .chosen, .line, .aimed, :focus-visible) {
    --edge: 3px;
    z-index: 1;
    background: var(--muted);
  }
  [role="gridcell"].last {
    --edge: 2px;
  }
  [role="gridcell"]:is(.hint, .chosen) {
    --edge: 4px;
    background: var(--good);
  }
  :is(.good, .hint) [part="label"] {
    color: var(--good);
  }
  .forbidden [part="label"] {
    color: var(--bad);
    font-size: calc(var(--size) * 0.8);
  }
  [role="gridcell"].line {
    --edge: max(4px, var(--size) * 0.06);
    background: var(--ink);
  }
  [role="gridcell"]:is(.aimed, :focus-visible) {
    --edge: 4px;
    z-index: 2;
    background: var(--second);
  }
  @media (prefers-reduced-motion: no-preference) {
    .last [part~="piece"] {
      animation: appear 0.15s ease-out;
    }
  }
  @keyframes appear {
    from {
      scale: 0.6;
    }
  }
`;
