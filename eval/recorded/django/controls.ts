export const SAVE = '[name=_save]';
