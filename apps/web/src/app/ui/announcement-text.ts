interface Announcement {
  text: string;
  translations?: Readonly<Partial<Record<string, string>>> | null;
}

/** The organizer's version in that language, or else the main text. */
export function announcementIn({ text, translations }: Announcement, language: string): string {
  return translations?.[language] || text;
}

/** Each version once, for a screen that the whole room reads. That language's comes first. */
export function versionsOf(
  announcement: Announcement,
  language: string,
): { text: string; language?: string }[] {
  const translated = Object.entries(announcement.translations ?? {}).flatMap(([language, text]) =>
    text && text !== announcement.text ? { text, language } : [],
  );
  return [
    ...translated.filter((version) => version.language === language),
    { text: announcement.text },
    ...translated.filter((version) => version.language !== language),
  ];
}
