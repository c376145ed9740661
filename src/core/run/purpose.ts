import { fold } from '../text';

/** What an instruction asks for: to change what a site holds, only to fill in the page, or only to find something out. */
export type Purpose = 'change' | 'fill' | 'read' | 'unknown';

const verbs = (list: string): Set<string> => new Set(list.split(' '));

const CHANGING = verbs(
  'add create make change set update edit rename replace fix correct save submit send post publish reply respond forward ' +
    'comment delete remove erase discard cancel close reopen archive unarchive restore move assign unassign reassign mark ' +
    'star unstar flag pin unpin tag label enable disable turn activate deactivate revoke approve reject accept decline buy ' +
    'purchase order pay book reserve subscribe unsubscribe register invite share upload merge commit schedule reschedule ' +
    'renew vote upvote follow unfollow like transfer refund void duplicate apply reset lock unlock block unblock mute ' +
    'snooze resolve configure increase decrease raise lower grant rate join leave donate empty tidy ' +
    'put bookmark request attach deny discontinue disconnect suspend promote demote ban unmute uninstall ' +
    'andere losche speichere sende erstelle fuge kaufe bestelle buche entferne modifie modifier supprime supprimer ajoute ' +
    'ajouter enregistre envoie envoyer cree creer achete reserver cambia cambiar elimina eliminar borra anade agrega guarda ' +
    'envia enviar crea crear compra reserva altere mude exclua adicione salve envie crie compre aggiungi salva invia ' +
    'измени удали добавь сохрани отправь создай купи',
);
const CHANGING_ANYWHERE = /修改|更改|删除|添加|保存|发送|创建|购买|変更|削除|追加|送信|作成|購入|변경|삭제|추가|저장/u;
const FILLING = verbs('type fill write paste tick untick check uncheck select choose pick click press drag draft');
const READING = verbs(
  'what which who whose when where why how is are was were do does did has have can find search look show list tell ' +
    'read open go visit browse view count compare summarize summarise report get sort filter scroll extract collect',
);
const COURTESY =
  /^(please|kindly|now|also|then|and|just|first|finally|(can|could|would|will) you|i (want|need|would like|d like)( you)? to|help me|bitte) /;
/** These are about the view, not about what the site holds. */
const VIEWING =
  /^\S+ (sure|me know|a (list|summary|table|note)|by|(\S+ ){0,3}(filters?|sort(ing)?|search|menu|dialog|banner|popup|tab|link))\b/;
const FOR_A_FILE =
  /^(save|create|make|put)\b.*(\b(file|spreadsheet|workbook|excel|csv|xlsx)\b|\.(txt|md|json)\b| as _)/;

/** A single quote counts only at a word's edge, since an apostrophe stands within one. */
const QUOTED = /["“]([^"“”\n]{2,200})["”]|(?<=^|[\s(])['‘](\S[^\n]{1,199}?)['’](?=$|[\s.,;:!?)])/g;

export const quotedIn = (instruction: string): string[] =>
  [...instruction.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');

/**
 * Read from the first word of each clause. It is the user's wording, not a page's, and it only says how much proof
 * "done" needs. An instruction in other words is `unknown`, and still needs something to show for it. A file that the
 * run has handed over answers a clause that asks for one.
 */
export function purposeOf(instruction: string, hasSavedFile = false): Purpose {
  const unquoted = fold(instruction.replace(/"[^"]*"|“[^”]*”/g, '_').replace(QUOTED, '_'));
  const clauses = unquoted.split(/[.,;:!?]+(?: |$)| (?:and|then|und|et|y) /).map((clause) => {
    let rest = clause.replace(/[’']/g, ' ').trim();
    while (COURTESY.test(rest)) rest = rest.replace(COURTESY, '');
    // To give may also be to rate or to grant.
    return rest.replace(/^give (me|us)\b/, 'tell me');
  });
  const opens = (list: Set<string>): string[] => clauses.filter((clause) => list.has(clause.split(' ')[0] ?? ''));
  const isQuestion = /[?？]\s*$/.test(instruction) && !COURTESY.test(unquoted);
  const isChange = (clause: string): boolean => !VIEWING.test(clause) && !(hasSavedFile && FOR_A_FILE.test(clause));
  const changes = opens(CHANGING).some(isChange) || CHANGING_ANYWHERE.test(unquoted);
  // After a colon, the question is the text to be sent.
  const dictates = changes && /: [^:]*$/.test(unquoted);
  if (isQuestion && !dictates && (clauses.length <= 2 || opens(READING).length > 0)) return 'read';
  if (changes) return 'change';
  if (opens(FILLING).length > 0) return 'fill';
  return opens(READING).length > 0 ? 'read' : 'unknown';
}
