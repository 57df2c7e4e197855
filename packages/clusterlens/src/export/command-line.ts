const quoted = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** `text` without the user and password of any URL in it. A password typed as it is may hold any character. */
export const withoutPasswords = (text: string): string => text.replace(/(?<=:\/\/).*@/s, '');

/** The `clusterlens` command with these arguments, quoted for a POSIX shell. URLs lose their passwords. */
export const commandLine = (args: readonly string[]): string =>
  ['clusterlens', ...args].map(withoutPasswords).map(quoted).join(' ');
