import { clip, oneLine } from '../text';

export const quoted = (text: string, length = 80): string => `“${clip(oneLine(text), length)}”`;

export const alertNote = (message: string): string => `The page showed an alert: ${quoted(message, 300)}`;
