import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll } from 'vitest';
import { serve } from '../../eval/harness/http';
import { serveScriptedModel } from '../../eval/harness/scripted-model';
import manifest from '../../manifest.json' with { type: 'json' };

export const filesIn = (browser: string) =>
  unzipSync(readFileSync(`release/surefoot-${browser}-${manifest.version}.zip`));

/** Unpacks a zip outside the checkout, for the length of a test file. */
export function unpack(browser: string): string {
  const folder = mkdtempSync(join(tmpdir(), `surefoot-${browser}-`));
  for (const [path, content] of Object.entries(filesIn(browser))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const INSTRUCTION = 'Book a table for Ann';

const PAGES = {
  '/': `<title>Tables</title><form method="post" action="/book"><label>Name <input name="name"></label>
    <label>Guests <select name="guests"><option>2<option>4</select></label><button>Book</button></form>`,
  '/confirm': `<button onclick="confirm('Empty the list?') && fetch('/book', { method: 'POST', body: 'emptied' })">Empty</button>`,
};

/** A site that counts its bookings, and a model that makes one. */
export async function serveJob() {
  const bookings: string[] = [];
  const site = await serve(({ method, url, body }) => {
    if (method !== 'POST') return PAGES[url.pathname];
    bookings.push(body);
    return '<title>Booked</title><h1>The table for Ann is booked</h1>';
  });
  const model = await serveScriptedModel((prompt) =>
    prompt.includes('is booked')
      ? { plan: [], step: 'finish', program: "done('Booked.')", evidence: ['The table for Ann is booked'] }
      : {
          step: 'fill in the form and book',
          program:
            "type(find({ name: 'Name' }), 'Ann'); select(find({ name: 'Guests' }), '4'); click(find({ name: 'Book' }))",
        },
  );
  afterAll(() => {
    site.close();
    model.close();
  });
  return { url: `http://127.0.0.1:${site.port}/`, bookings, model };
}
