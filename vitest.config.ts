import { defineConfig } from 'vitest/config';

const inBrowser = (name: string) => ({
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});

const unit = { test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 30_000 } };

/** `--mode NAME` runs the tests in test/NAME instead, which need more than Node and Chromium. */
export default defineConfig(({ mode }) => ({
  test: { maxWorkers: 2, projects: mode === 'test' ? [unit, inBrowser('browser')] : [inBrowser(mode)] },
}));
