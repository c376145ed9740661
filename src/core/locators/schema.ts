import { z } from 'zod';

const text = z.string().max(2000);
const texts = z.array(text).max(60);

/** What is kept of a target so that it can be found again. */
export const fingerprintSchema = z.object({
  role: text,
  name: text,
  /** Markup: tag, id, name, type, className, testId, placeholder, title, autocomplete, href. */
  hints: z.record(z.string().max(40), text).optional(),
  /** CSS pixels from the top left of the page. */
  box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).optional(),
  /** The texts of the row, card or list item that it belongs to. */
  item: texts.optional(),
});
export type Fingerprint = z.infer<typeof fingerprintSchema>;
