// The Host header is passed on as it is, because the server checks each write's Origin against it.
export default {
  '/api/**': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true, changeOrigin: false },
};
