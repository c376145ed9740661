export const SUBMIT = '[name=submit]';
