import { attributeOf } from '../dom';

const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-(number|csc|exp)/i;
const SECRET_WORDS =
  /\b(pass ?(word|code|phrase)|passwd|pwd?|passwort|kennwort|contrase\S+a|mot de passe|senha|kartennummer|mm ?\/ ?yy|exp(iry|iration)? (month|year)|pin(?! ?code)|cvv2?|cvc2?|csc|t?otp|ssn|(card|cc) ?(number|num|no|code|exp\w*)|credit ?card|(security|verification|one time) code|(api|secret|private) key)\b|пароль|密码|パスワード/i;
const CARD_NUMBER = /(?<!\d)[2-6](?:[ -]?\d){12,18}(?!\d)/g;

/** A "show password" button turns the field into plain text, and the value is no less secret for that. */
const knownSecret = new WeakSet<Element>();

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  const sum = digits.reduce((total, digit, at) => total + (at % 2 ? (digit * 2) % 9 || digit : digit), 0);
  return sum % 10 === 0;
}

export const holdsCardNumber = (text: string): boolean => text.match(CARD_NUMBER)?.some(passesLuhn) ?? false;

/** Whether a field's value must stay on the device: a password, card details or a one-time code. */
export function isSecretField(field: Element, label = ''): boolean {
  if (knownSecret.has(field)) return true;
  const markup = ['name', 'id', 'placeholder'].map((name) => attributeOf(field, name) ?? '').join(' ');
  const words = `${markup} ${label}`.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_-]+/g, ' ');
  const isSecret =
    (field instanceof HTMLInputElement && field.type === 'password') ||
    SECRET_AUTOCOMPLETE.test(attributeOf(field, 'autocomplete') ?? '') ||
    SECRET_WORDS.test(words) ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'));
  if (isSecret) knownSecret.add(field);
  return isSecret;
}
