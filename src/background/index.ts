import { serveMessages } from './router';

serveMessages({});
