import { lexicalScores } from '../../core/rank/lexical';
import { balance, phraseOf } from '../../core/rank/phrase';
import type { Ranker } from '../../core/rank/ranker';
import { tokenize } from '../../core/rank/words';

export async function loadRanker(): Promise<Ranker> {
  return { score: lexicalScores, likeness: (a, b) => balance(phraseOf(tokenize(a), () => 1)(tokenize(b))) };
}
