// Serves a small model until Ctrl+C, for `npm run eval` and `npm start`.
import { runCommand } from '../../scripts/command';
import { startLocalModel } from './server';

await runCommand(async () => {
  const { settings } = await startLocalModel();
  process.on('SIGTERM', () => process.exit());
  console.log(`export OPENAI_BASE_URL=${settings.baseUrl} OPENAI_MODEL=${settings.name}`);
});
