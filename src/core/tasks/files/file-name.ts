export function fileNameOf(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['task'];
  return `${[...words.join('-')].slice(0, 60).join('')}.${ending}`;
}
