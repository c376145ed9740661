import { z } from 'zod';

export const approvalModeSchema = z.enum(['every-step', 'risky-steps']);
export type ApprovalMode = z.infer<typeof approvalModeSchema>;

/** The API key is kept apart from the settings, so that nothing that shows or exports them can leak it. */
export const modelSchema = z.object({
  baseUrl: z.string().trim().min(1, 'Give the model server’s address.'),
  name: z.string().trim().min(1, 'Give the model’s name.'),
  /** US dollars per million tokens. */
  prices: z.object({ input: z.number().min(0), output: z.number().min(0) }).optional(),
  /** Whether replies are held to the actions valid now. `auto` does so for servers on this machine. */
  constrain: z.enum(['auto', 'always', 'never']).optional(),
});
export type ModelSettings = z.infer<typeof modelSchema>;

export const settingsSchema = z.object({
  model: modelSchema.nullable(),
  approval: approvalModeSchema,
  summaryTokens: z.number().int().min(200).max(100_000),
  maxSteps: z.number().int().min(1).max(1000),
  maxRunTokens: z.number().int().min(1000),
  /** US dollars a run; applies when the model's prices are known. */
  maxRunCost: z.number().positive().nullable(),
  screenshots: z.boolean(),
  useExperience: z.boolean(),
  allowedSites: z.array(z.string()),
  blockedSites: z.array(z.string()),
  /** Parts of the loop that are switched off, to measure what each is worth. */
  without: z.array(z.enum(['planning', 'summary', 'state'])),
});
export type Settings = z.infer<typeof settingsSchema>;

export const defaultSettings: Settings = {
  model: null,
  approval: 'every-step',
  summaryTokens: 1500,
  maxSteps: 60,
  maxRunTokens: 300_000,
  maxRunCost: null,
  screenshots: false,
  useExperience: true,
  allowedSites: [],
  blockedSites: [],
  without: [],
};
