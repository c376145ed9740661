import type { CrxPlugin } from '@crxjs/vite-plugin';

/** crxjs lists the injected script as web-accessible, which would let any page detect the extension. */
export const undetectable = (): CrxPlugin => ({
  name: 'surefoot:undetectable',
  apply: 'build',
  enforce: 'post',
  renderCrxManifest: ({ web_accessible_resources: _, ...manifest }) => manifest,
});
