import type { Json } from '../json';
import type { Usage } from '../run/types';

export interface ModelRequest {
  /** The same at every step, so that providers can cache it. */
  system: string;
  user: string;
  /** A data URL. */
  screenshot?: string;
  /** Allows only the calls that are valid now. */
  schema?: { [key: string]: Json };
}

export interface ModelResponse {
  text: string;
  /** A reply that is cut off or refused never runs. */
  end: 'complete' | 'cut-off' | 'refused';
  usage: Usage;
}

/** What the model was sent for a step, and what it replied. */
export interface Exchange {
  system: string;
  user: string;
  reply: string;
}
