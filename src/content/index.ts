import type { ContentMethods } from '../core/messages/content';
import { packNodes } from '../core/page/packed';
import { actMethods } from './act';
import { captureDocument } from './capture';
import { serveWorker } from './channel';
import { editMethods } from './edit';
import { frameMethods, listenForFrames } from './frames';
import { overlayMethods } from './highlight';
import { wantsSurvey } from './listeners/known';
import { listMethods } from './lists';
import { recordMethods } from './record';

const methods: ContentMethods = {
  wantsSurvey,
  capture() {
    if (wantsSurvey()) return 'survey';
    const capture = captureDocument();
    return { ...capture, nodes: packNodes(capture.nodes) };
  },
  ...overlayMethods,
  ...frameMethods,
  ...listMethods,
  ...actMethods,
  ...editMethods,
  ...recordMethods,
};

if (serveWorker(methods)) listenForFrames();
