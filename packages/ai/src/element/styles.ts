import { css, type CSSResult } from "lit";

export const GAME_STYLES: CSSResult = css`
  :host {
    max-width: 58em;
    border-radius: 0.75em;
    background: var(--games-background, var(--paper));
    container-type: inline-size;
  }
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.4em 1.25em;
    padding: 0.4em;
  }
  /* There is room for three short lines, so that the board stays where it is. */
  .bar {
    flex-wrap: nowrap;
    justify-content: space-between;
    min-height: 3.2em;
  }
  [part="status"] {
    font-size: clamp(0.85em, 3.6cqw, 1em);
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  dl {
    display: flex;
    gap: 0.7em;
    text-align: center;
    line-height: 1.15;
  }
  dt {
    color: var(--muted);
    font-size: 0.75em;
  }
  dd {
    font-size: 1.3em;
    font-weight: 700;
  }
  grid-board {
    --games-height: var(--board-height);
  }
  .stage {
    --board-height: var(--height) - 4.4em;
  }
  [part="moves"] {
    justify-content: center;
    margin-top: 0.4em;
    outline: none;
  }
  [part="menu"],
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  label {
    gap: 0.2em;
    font-size: 0.9em;
  }
  label:has([type="checkbox"]) {
    display: flex;
    align-items: center;
  }
  [type="checkbox"] {
    width: 1.4em;
    min-height: 1.7em;
  }
  [part="menu"] button {
    flex: auto;
  }
  @container (min-width: 38em) {
    .table {
      grid-template: "bar menu" auto "stage menu" 1fr / minmax(0, 1fr) 18em;
    }
    [part="menu"] {
      grid-area: menu;
    }
    /* Below the menu, they cover none of the board. */
    .notices {
      width: 18em;
      margin: 0 0.4em 0 auto;
    }
    /* A phone on its side has the status beside the board. */
    @media (max-height: 30em) {
      .table {
        grid-template: "stage bar" auto "stage menu" 1fr / minmax(0, 1fr) 19em;
      }
      .bar {
        grid-area: bar;
      }
      [part="status"] {
        font-size: 0.8em;
      }
      .stage {
        --board-height: var(--height) - 0.8em;
        position: sticky;
        top: 0;
        grid-area: stage;
      }
    }
  }
`;
