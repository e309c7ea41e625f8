// The least that a server can do to keep sheets: no framework, no access, no checks and no scoring.
const { createServer } = require('node:http');

const [driver, file, commits] = process.argv.slice(2);
const database = new (require(driver))(file);
database.pragma('journal_mode = WAL');
database.pragma('synchronous = FULL');
database.exec('CREATE TABLE sheets (id text PRIMARY KEY, length integer, content text)');
const upsert = database.prepare(
  'INSERT INTO sheets VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET length = excluded.length, content = excluded.content',
);
const store = database.transaction((writes) => {
  for (const { id, length, content } of writes) upsert.run(id, length, content);
});

const waiting = [];
function commit() {
  const writes = waiting.splice(0);
  store(writes);
  for (const { response, length } of writes) response.end(JSON.stringify({ length }));
}

const server = createServer((request, response) => {
  let content = '';
  request.setEncoding('utf8').on('data', (piece) => (content += piece));
  request.on('end', () => {
    const { id, entries } = JSON.parse(content);
    waiting.push({ id, length: entries.length, content, response });
    if (commits === 'each') commit();
    else if (waiting.length === 1) setImmediate(commit);
  });
}).listen(0, '127.0.0.1', () => console.log(`${server.address().port}`));
