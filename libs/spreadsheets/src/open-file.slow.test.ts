import { FileRefusal } from './file-refusal';
import { MAX_FILE_BYTES } from './limits';
import { readTeams } from './teams/read-teams';
import { refusalOf, text } from './testing/files';

const messageFor = async (file) => (await refusalOf(readTeams(file))).message;

it.each([' ', '\t"x', '```x', 'sep=,;', '\n ', 'x'])(
  '10 MB that starts with %j and repeats its last character is refused',
  async (start) => {
    const file = Buffer.alloc(MAX_FILE_BYTES, start.at(-1));
    file.write(start);
    await expect(readTeams(file)).rejects.toThrow(FileRefusal);
  },
);

it('a text may have as many lines as a spreadsheet has rows', async () => {
  const file = (lines) => text(`Team${'\r'.repeat(lines - 1)}Otters`);
  expect((await readTeams(file(1_048_576))).teams[0].row).toBe(1_048_576);
  expect(await messageFor(file(1_048_577))).toContain('limit of 1,048,576');
});

it.each(['a', ',', '""', 'a"'])('a row of endless %s is refused, not held in memory', async (filler) => {
  expect(await messageFor(text('Team,School', `"${filler.repeat(3_000_000)}.`))).toMatch(
    /^Row 2: .* limit of 50,000/,
  );
});

describe('a list of people', () => {
  it('is refused past 50,000 rows, even of absent students', async () => {
    const file = Buffer.from(`Student,Status\n${'Sol,absent\n'.repeat(50_001)}`);
    expect((await refusalOf(readTeams(file))).message).toContain('50,000 rows');
  });

  it('is refused past 15,000 students', async () => {
    const file = text('Student', ...Array(15_001).fill('Sol'));
    expect((await refusalOf(readTeams(file))).message).toContain('15,000 students');
  });
});
