// The look that all elements share. A page sets the `--games-` properties; the short ones are those with their defaults.
import { css, type CSSResult } from "lit";

export const THEME: CSSResult = css`
  :host {
    --paper: var(--games-paper, light-dark(#fffdf9, #222428));
    --ink: var(--games-ink, light-dark(#22201c, #ece9e2));
    --muted: var(--games-muted, light-dark(#625d54, #aaa69d));
    --line: var(--games-line, light-dark(#cfc8ba, #484c54));
    --first: var(--games-first, light-dark(#c43e0a, #ff8f57));
    --second: var(--games-second, light-dark(#1864ab, #74b8f7));
    --good: var(--games-good, light-dark(#1e7132, #7fd693));
    --bad: var(--games-bad, light-dark(#b42318, #ff9b90));
    --height: var(--games-height, 100dvh - 2rem);
    position: relative;
    display: block;
    box-sizing: border-box;
    color: var(--ink);
    font-family: var(--games-font, system-ui, sans-serif);
    line-height: 1.35;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  :focus-visible {
    outline: 3px solid var(--second);
    outline-offset: 1px;
  }
  button,
  select,
  input {
    min-height: 2.5em;
    padding: 0 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    accent-color: var(--first);
  }
  button {
    cursor: pointer;
    touch-action: manipulation;
  }
  button[aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  [part~="primary"] {
    border-color: transparent;
    background: var(--first);
    color: var(--paper);
    font-weight: 600;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .muted {
    color: var(--muted);
    font-size: 0.875em;
  }
  /* They stay in the window, also while the end of the element is below it. */
  .notices {
    position: sticky;
    bottom: 0.5em;
    z-index: 2;
    pointer-events: none;
  }
  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    margin-top: 0.4em;
    padding: 0.4em 0.6em;
    border: 2px solid var(--second);
    border-radius: 0.6em;
    background: var(--paper);
    color: var(--ink);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .notice > * {
    pointer-events: auto;
  }
  .notice button {
    flex: none;
  }
  .notice:has([part="error"]) {
    border-color: var(--bad);
  }
  [part="error"] {
    max-height: 40vh;
    overflow: auto;
    color: var(--bad);
  }
  /* An empty live region must stay in the page to be announced later. */
  .notice.empty {
    position: absolute;
    padding: 0;
    border: 0;
  }
  dialog {
    max-width: min(24em, 100vw - 1em);
    margin: auto;
    border: 1px solid var(--line);
    border-radius: 0.75em;
    background: var(--paper);
    color: var(--ink);
  }
  dialog > * + * {
    margin-top: 0.75em;
  }
  dialog::backdrop {
    background: #0008;
  }
  @media (forced-colors: active) {
    :host {
      --paper: Canvas;
      --ink: CanvasText;
      --muted: CanvasText;
      --line: CanvasText;
      --first: CanvasText;
      --second: Highlight;
      --good: LinkText;
      --bad: CanvasText;
    }
    [part~="primary"] {
      background: ButtonFace;
      color: ButtonText;
    }
    button[aria-disabled="true"] {
      color: GrayText;
    }
  }
`;
