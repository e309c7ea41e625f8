// socket.io as it is meant to be used for this: WebSockets alone, one room, and one emit for each request.
const { createServer } = require('node:http');
const { json } = require('node:stream/consumers');

const { Server } = require(require.resolve('socket.io', { paths: [process.argv[2]] }));
const server = createServer(async (request, response) => {
  io.to('round').emit('m', await json(request));
  response.end('{}');
});
// Its heartbeat is put off, so that nothing but the scores is timed.
const io = new Server(server, { transports: ['websocket'], serveClient: false, pingInterval: 600_000 });
io.on('connection', (socket) => socket.join('round'));
server.listen(0, '127.0.0.1', () => console.log(`${server.address().port}`));
