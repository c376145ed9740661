export interface Preset {
  id: string;
  label: string;
  baseUrl: string;
  /** A model to start with. Local servers have none: theirs come from the server's list. */
  model?: string;
  /** Where to get an API key. Absent when the server needs none. */
  keyUrl?: string;
  /** What to do on this machine before connecting. */
  setUp?: string;
}

export const presets: Preset[] = [
  {
    id: 'openai',
    label: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    model: 'gpt-5-mini',
    keyUrl: 'https://platform.openai.com/api-keys',
  },
  {
    id: 'openrouter',
    label: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    model: 'google/gemini-2.5-flash',
    keyUrl: 'https://openrouter.ai/settings/keys',
  },
  {
    id: 'anthropic',
    label: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    model: 'claude-haiku-4-5',
    keyUrl: 'https://platform.claude.com/settings/keys',
  },
  {
    id: 'gemini',
    label: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    model: 'gemini-2.5-flash',
    keyUrl: 'https://aistudio.google.com/apikey',
  },
  {
    id: 'ollama',
    label: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    setUp: 'Start Ollama with OLLAMA_ORIGINS set to allow this extension. Test connection shows the value.',
  },
  {
    id: 'lm-studio',
    label: 'LM Studio',
    baseUrl: 'http://localhost:1234/v1',
    setUp: 'Load a model, and start the server on LM Studio’s Developer page.',
  },
  {
    id: 'llama-cpp',
    label: 'llama.cpp',
    baseUrl: 'http://localhost:8080/v1',
    setUp: 'Run llama-server -m MODEL.gguf -c 8192.',
  },
];
