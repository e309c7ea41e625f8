import generate from './generate.js';

try {
  generate();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
