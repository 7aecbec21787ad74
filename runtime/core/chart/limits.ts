/** The largest chart file. Storyboards inside a chart make up most of a big one. */
export const MAX_CHART_BYTES = 64 * 2 ** 20;

/** The most notes in a chart; also the most timing points, malformed lines, and sample lines and breaks. */
export const MAX_CHART_ITEMS = 1_000_000;

/** How far from the start of the audio a note may lie, either way. */
export const MAX_CHART_HOURS = 24;

/** {@link MAX_CHART_HOURS} in milliseconds. */
export const MAX_CHART_MS = MAX_CHART_HOURS * 3_600_000;

/** How long a chart's rolls may last together. Playing one takes a tap every quarter of a second. */
export const MAX_ROLL_HOURS = 6;

/** The most columns. */
export const MAX_COLUMNS = 18;

/** The largest .qua file: YAML takes many times its size in memory. */
export const MAX_QUA_BYTES = 32 * 2 ** 20;

/** The most chart files in a song, of any game mode; also the most charts in one .sm or .ssc file. */
export const MAX_SONG_CHARTS = 1000;

/** The most notes, mines and keysounds in all the charts of one .sm or .ssc file. */
export const MAX_SIMFILE_ITEMS = 4_000_000;
