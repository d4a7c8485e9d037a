import { playFixture, type ArenaSetup, type Fixture } from "../arena/arena";
import { setupFor } from "../worker/setup";
import { defaultExportOf } from "./modules";

export interface RemoteFixture extends Fixture {
  readonly url: string;
  readonly data: unknown;
}

type Export = ArenaSetup<unknown> | ((data: unknown) => ArenaSetup<unknown>);

export async function loadSetup(url: string, data: unknown): Promise<ArenaSetup<unknown>> {
  const setup = (await defaultExportOf(url, "{ game, players }")) as Export;
  return setupFor(setup, data);
}

export async function playRemoteFixture(fixture: RemoteFixture, signal?: AbortSignal): Promise<number[]> {
  return playFixture(await loadSetup(fixture.url, fixture.data), fixture, signal);
}
