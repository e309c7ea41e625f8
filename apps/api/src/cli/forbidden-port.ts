/** Why the system refused a port with EACCES. Windows has no rule about low ports, but sets whole ranges aside. */
export function forbiddenPort(port: number, system = process.platform): string {
  if (system === 'win32')
    return `Windows has reserved port ${port}, often for Hyper-V, WSL or Docker, or another program has it to itself: choose another with --port. To list the reserved ports, run: netsh interface ipv4 show excludedportrange protocol=tcp`;
  return `You may not use port ${port}: choose ${port < 1024 ? 'one above 1023' : 'another'} with --port.`;
}
