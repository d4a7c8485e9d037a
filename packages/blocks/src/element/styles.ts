import { css, type CSSResult } from "lit";

export const HANDHELD_STYLES: CSSResult = css`
  :host {
    max-width: 46em;
    container-type: inline-size;
  }
  [part="handheld"] {
    --lcd: #b9c5a2;
    --lcd-on: #1b2214;
    --lcd-off: #1b221414;
    --lcd-ghost: #1b221455;
    /* What all but the grid takes of the height, and of the width. */
    --other-height: 13.5em;
    --other-width: 11em;
    --cell: clamp(
      0.5em,
      min(
        (var(--height) - var(--other-height)) / var(--rows),
        (100cqw - var(--other-width)) / var(--columns)
      ),
      1.5em
    );
    --button: min(3.4rem, (100cqw - 2.4rem) / 5);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    width: fit-content;
    min-width: min(100%, 23em);
    max-width: 100%;
    margin: auto;
    scroll-margin: 0.2em;
    padding: 0.4em 0.4em 0.9em;
    border: 1px solid transparent;
    border-radius: 1.25em;
    background: var(--games-case, #b8400f);
    box-shadow:
      inset 0 2px #fff4,
      inset 0 -6px #0003;
    color: #fff;
    user-select: none;
    -webkit-user-select: none;
  }
  [part="handheld"].color {
    --lcd: #14161b;
    --lcd-on: #e9e7e1;
    --lcd-off: #ffffff0f;
    --lcd-ghost: #ffffff47;
  }
  [part="lcd"] {
    display: grid;
    grid-template: "well panel" auto "well pictures" 1fr / auto minmax(0, 1fr);
    gap: 0.3em 0.5em;
    padding: 0.4em;
    border: 0.3em solid #2a2623;
    border-radius: 0.6em;
    background: var(--lcd);
    color: var(--lcd-on);
    font-family: ui-monospace, monospace;
    font-size: 1em;
    forced-color-adjust: none;
  }
  .well {
    position: relative;
    grid-area: well;
    align-self: start;
  }
  [part="screen"] {
    display: block;
    box-sizing: content-box;
    width: calc(var(--columns) * var(--cell));
    height: calc(var(--rows) * var(--cell));
    border: 1px solid;
  }
  /* However long a name is, the panel keeps its width. */
  [part="panel"] {
    grid-area: panel;
    width: 7.5em;
    min-width: 100%;
    max-width: 100%;
  }
  [part="panel"] div {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    font-size: 0.75em;
  }
  [part="panel"] b,
  .pad b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part="pictures"] {
    display: flex;
    grid-area: pictures;
    align-items: start;
    gap: 0.5em;
  }
  [part="pictures"] div {
    font-size: 0.75em;
  }
  [part="pictures"] canvas {
    display: block;
    width: calc(var(--across) * 0.6 * var(--cell));
    height: calc(var(--down) * 0.6 * var(--cell));
    font-size: calc(1em / 0.75);
  }
  [part="message"] {
    position: absolute;
    inset: 35% 0.4em auto;
    padding: 0.5em;
    background: var(--lcd-on);
    color: var(--lcd);
    font-size: 0.9em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  [part="message"]:empty {
    padding: 0;
  }
  .countdown [part="message"] {
    inset-inline: calc(50% - 0.9em);
    font-size: 2em;
    font-weight: 700;
  }
  /* Above the screen, they are out of the way of a thumb on the pad. */
  .system {
    justify-content: center;
    order: -1;
  }
  .system :is(button, select) {
    min-width: 5.5em;
    border-color: transparent;
    border-radius: 2em;
    background: #2a2623;
    color: #fff;
    font-size: 0.8em;
    font-weight: 700;
  }
  .replay .system {
    order: 1;
    contain: inline-size;
  }
  [part="position"] {
    flex: 1 0 100%;
    min-height: 2em;
    padding: 0;
    border: 0;
    background: none;
    accent-color: #ffd43b;
  }
  .pad {
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.25em;
  }
  .pad b {
    grid-column: 1 / -1;
    contain: inline-size;
    font-size: 0.8em;
  }
  /* The second of two players sits across from the first. */
  .pad.Top {
    order: -2;
    margin-bottom: 1em;
  }
  [part="handheld"]:has(.Top) {
    --other-height: 24.5em;
    --button: min(3rem, (100cqw - 2.4rem) / 5);
  }
  .pad button {
    width: var(--button);
    height: var(--button);
    padding: 0;
    border-color: transparent;
    border-radius: 0.9rem;
    background: #ffd43b;
    box-shadow: 0 3px #0005;
    color: #22201c;
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.1;
    touch-action: none;
  }
  .pad button:active {
    translate: 0 2px;
    box-shadow: 0 1px #0005;
  }
  .pad span {
    display: block;
    font-size: 1.25em;
  }
  .cross,
  .actions {
    display: grid;
    grid-template-areas: ". up ." "left down right";
    gap: 0.25em;
  }
  .up {
    grid-area: up;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .down {
    grid-area: down;
  }
  .actions {
    grid-template: none / auto auto;
  }
  .actions > :first-child:nth-last-child(3) {
    grid-column: span 2;
    justify-self: center;
  }
  .pad .actions button {
    border-radius: 50%;
  }
  /* In a match, the next pieces stand beside the player's own well. */
  .two-wells [part="lcd"] {
    grid-template: "pictures well panel" auto / auto auto minmax(0, 1fr);
  }
  .two-wells [part="pictures"] {
    flex-direction: column;
  }
  [part="handheld"].two-wells {
    --other-width: 15em;
  }
  .below {
    display: grid;
    gap: 0.5em;
    margin-top: 0.5em;
    padding: 0.4em;
    border-radius: 0.75em;
    background: var(--games-background, var(--paper));
    text-align: center;
  }
  .below .row {
    justify-content: center;
  }
  [part="help"] span {
    display: inline-block;
    margin: 0.15em 0.3em;
  }
  kbd {
    margin-left: 0.15em;
    padding: 0 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    color: var(--ink);
    font: inherit;
  }
  @container (max-width: 34em) {
    [part="handheld"].two-wells {
      --other-height: 17em;
      --other-width: 5.5em;
    }
    .two-wells [part="lcd"] {
      grid-template: "pictures well" auto "panel panel" auto / auto auto;
      justify-content: center;
      column-gap: 0.25em;
    }
    /* Each player has a column of three entries, and the time a row above them. */
    .two-wells [part="panel"] {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-flow: dense;
      column-gap: 1em;
    }
    .two-wells [part="panel"] div {
      grid-column: 1;
    }
    .two-wells [part="panel"] div:nth-last-child(-n + 3) {
      grid-column: 2;
    }
    .two-wells [part="panel"] div:first-child {
      grid-column: span 2;
      justify-content: center;
    }
  }
  /* A phone on its side is held by both thumbs, with the screen between them. */
  @media (max-height: 30em) {
    @container (min-width: 36em) {
      [part="handheld"]:has(.pad):is(*, .two-wells) {
        --other-height: 5.6em;
        --other-width: 30em;
        --button: 3rem;
        grid-template-columns: 1fr auto 1fr;
        width: 100%;
      }
      [part="handheld"]:has(.pad) :is([part="lcd"], .system) {
        grid-column: 2;
      }
      [part="handheld"]:has(.pad) [part="lcd"] {
        grid-row: 2;
      }
      .pad {
        grid-template-columns: auto;
        place-content: center;
        place-items: center;
        gap: 0.25em;
      }
      .pad b {
        width: 100%;
      }
      [part="handheld"]:not(:has(.Top)) .pad {
        display: contents;
      }
      [part="handheld"] :is(.pad.Bottom, .cross:not(:has(.Top) *)) {
        grid-area: 1 / 1 / 3;
        place-self: center;
      }
      [part="handheld"] :is(.pad.Top, .actions:not(:has(.Top) *)) {
        grid-area: 1 / 3 / 3;
        place-self: center;
      }
    }
  }
`;
