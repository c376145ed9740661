import type { ContentMethods } from '../core/channel';
import { serveWorker } from './channel';
import { frameMethods, listenForFrames } from './frames';

const methods: ContentMethods = {
  ...frameMethods,
};

if (serveWorker(methods)) listenForFrames();
