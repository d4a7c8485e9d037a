import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

function project(name: string, folder: string, testTimeout: number): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [`{packages/*,examples,gate,scripts}/${folder}/*.test.ts`],
      testTimeout,
      hookTimeout: testTimeout,
    },
  };
}

export default defineConfig({
  ssr: { resolve: { conditions: ["@games/source"] } },
  test: {
    maxWorkers: "100%",
    setupFiles: ["scripts/test/seed.ts"],
    projects: [
      project("unit", "test", 60_000),
      project("conformance", "test/conformance", 300_000),
      project("commands", "test/commands", 120_000),
      project("terminal", "test/terminal", 120_000),
      project("packaging", "test/packaging", 400_000),
      project("browser", "test/browser", 120_000),
      // It does not extend this configuration, so that it loads the built packages, as users do.
      { ...project("gate", "test/released", 120_000), extends: undefined },
    ],
  },
});
