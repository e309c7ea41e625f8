/** Whether a version such as "20.19.0" is in a range such as "^20.19.0 || >=24.11.0". */
export function isSupported(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes('>=');
  });
}
