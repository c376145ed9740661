import type { ContentMethods } from '../core/channel';
import { captureDocument } from './capture';
import { serveWorker } from './channel';
import { frameMethods, listenForFrames } from './frames';
import { overlayMethods } from './highlight';

const methods: ContentMethods = {
  capture: captureDocument,
  ...overlayMethods,
  ...frameMethods,
};

if (serveWorker(methods)) listenForFrames();
