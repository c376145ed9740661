import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { providePython } from '../../../scripts/programs';
import { freePort, startServer } from '../../../scripts/server-process';
import { dataOf, type Running } from '../job';

export const TICKETS =
  'Login loops,Login loops on mobile,Slow export,Broken logo,Wrong total,Missing invoice,Typo in footer,Search times out,Mail bounces,Map is blank,Double charge,Old prices,Upload stalls,Chart overlaps';

const SEED = `
import sys
from trac.env import Environment
from trac.ticket.model import Ticket
env = Environment(sys.argv[1])
for summary in "${TICKETS}".split(","):
    ticket = Ticket(env)
    ticket.populate({"summary": summary, "reporter": "anonymous", "status": "new", "type": "defect", "priority": "major", "component": "component1", "description": "To come."})
    ticket.insert()
`;

const DUMP = `
import json, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.row_factory = sqlite3.Row
queries = {
  "ticket": """select summary as key, type, priority, component, milestone, keywords, cc, status, resolution, description,
    (select group_concat(newvalue, '|') from ticket_change where ticket = id and field = 'comment' and newvalue != '') as comments from ticket""",
  "wiki": "select name as key, text from wiki w where version = (select max(version) from wiki where name = w.name)",
  "component": "select name as key, owner from component",
  "milestone": "select name as key, description, completed > 0 as completed from milestone",
  "version": "select name as key from version",
  "enum": "select name as key, type from enum",
  "permission": "select username || ' ' || action as key from permission",
}
print(json.dumps([[kind + " " + row["key"], dict(row)] for kind, query in queries.items() for row in db.execute(query)]))
`;

export async function start(folder: string): Promise<Running> {
  const python = providePython('recorded', 'trac==1.6', 'setuptools<81');
  const env = join(folder, 'env');
  const run = (program: string, ...args: string[]): string =>
    execFileSync(join(dirname(python), program), args, { encoding: 'utf8', stdio: 'pipe' });
  run('trac-admin', env, 'initenv', 'Harbour', 'sqlite:db/trac.db');
  run('trac-admin', env, 'permission', 'add', 'anonymous', 'TRAC_ADMIN');
  run('python', '-c', SEED, env);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    stop: await startServer(join(dirname(python), 'tracd'), ['-s', '-b', '127.0.0.1', '-p', String(port), env], url),
    data: async () => dataOf(JSON.parse(run('python', '-c', DUMP, join(env, 'db/trac.db')))),
  };
}
