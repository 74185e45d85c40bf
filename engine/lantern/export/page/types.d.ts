// What the engine sends the page. docs/protocol.md describes a reply, and ui/web/ makes the rest.

interface Span {
  text: string;
  emphasis?: boolean;
  strong?: boolean;
}

interface Meter {
  kind: "clock" | "range" | "cover" | "health";
  value: number;
  most: number;
}

interface Die {
  face: number;
  counts: boolean;
}

interface Roll {
  name: string;
  parts: (string | Die[])[][];
}

interface Paragraph {
  kind: string;
  spans: Span[];
  tone?: "good" | "bad";
  label?: string;
  image?: string;
  meter?: Meter;
  roll?: Roll;
}

interface Page {
  title: string;
  paragraphs: Paragraph[];
}

interface Entry {
  id: string;
  label: string;
  detail?: string;
  risk?: string;
  why?: string;
  leads_to?: string;
  percentage?: string;
  odds_of?: string;
  price?: string;
  share?: number;
  tie?: string;
  stakes?: string;
  slowly?: string;
  outcomes?: { label: string; percentage: string }[];
  minor?: boolean;
  checked?: boolean;
  about?: Paragraph[];
}

interface BoardRow {
  cells: string[];
  meters: (Meter | null)[];
  hostile: boolean;
  acting: boolean;
  out: boolean;
}

interface Board {
  title: string;
  columns: string[];
  rows: BoardRow[];
  objective: string;
}

interface Member {
  name: string;
  gauges: { name: string; symbol: string; value: number }[];
  conditions: string[];
  hurt: boolean;
}

interface Stat {
  name: string;
  reading: string;
  share?: number;
  opposite?: { name: string; value: number };
}

interface Status {
  members: Member[];
  stats: Stat[];
  clocks: { name: string; reading: string; meter: Meter }[];
  money: string;
  money_name?: string;
}

interface Command {
  id: string;
  label: string;
  purpose: string;
  key?: string;
}

interface Question {
  title?: string;
  detail?: string;
  stakes?: string;
  advice?: string;
  entries?: Entry[];
}

interface GameScreen {
  paragraphs: Paragraph[];
  question?: Question;
  board?: Board;
  status: Status;
  commands: Command[];
  pips: boolean;
  recap?: Paragraph[];
}

type Prompt =
  | { kind: "choice"; about: string }
  | { kind: "dice"; count: number; sides: number }
  | { kind: "text"; label: string; default?: string }
  | { kind: "end"; ending: string }
  | { kind: "stuck" };

interface Reply {
  prompt: Prompt;
  screen: GameScreen;
  notes: string[];
  page?: Page;
  error?: { code: string; message: string };
}

interface Place {
  adventure: string;
  game: string;
  turn: string;
}

interface GameView {
  reply: Reply;
  place: Place;
  iron: boolean;
  physical: boolean;
  told?: Paragraph[];
  story?: { earlier: Paragraph[][]; latest: Paragraph[] };
  sequels?: { adventure: string; crew: string; label: string }[];
}

interface SavedGame {
  slot: string;
  name: string;
  place: string;
  detail: string;
  is_finished: boolean;
  is_earlier?: boolean;
  fault?: string;
  playing?: boolean;
}

interface Shelved {
  id: string;
  has_options: boolean;
  found?: string;
  latest?: SavedGame;
}

interface SetupView {
  adventure: string;
  title: string;
  go: Entry;
  members: Entry[];
  kept: Entry[];
  takes_crews: boolean;
  switches: Entry[];
  newcomers?: { label: string; count: number; most: number };
}

interface Views {
  title: { adventures: Shelved[] };
  setup: SetupView;
  game: GameView;
  saves: { adventure: string; saves: SavedGame[] };
  page: Page;
  file: { name: string; text: string };
  news: { message: string };
  refusal: { code: string; message: string };
}

type View = { [Name in keyof Views]: { view: Name } & Views[Name] }[keyof Views];

/** A file's new text, or more of it. Null removes the file. */
interface Change {
  path: string;
  text: string | null;
  append?: boolean;
}

/** A story in one of its languages. */
interface Edition {
  language: string;
  direction: "ltr" | "rtl";
  name: string;
  title: string;
  byline: string;
  summary: string;
  cover_alt: string;
  words: Record<string, string>;
}

interface Story {
  id: string;
  /** The original is first. */
  editions: Edition[];
  cover: string;
  pictures: string[];
}

interface Config {
  stories: Story[];
  largestFile: number;
  worker: string;
}

// As much of Pyodide as is used.
type LoadPyodide = (options: object) => Promise<{
  FS: { writeFile(path: string, content: Uint8Array): void; readFile(path: string): Uint8Array };
  runPython(code: string): (...packed: string[]) => { answer(request: string): string };
}>;
