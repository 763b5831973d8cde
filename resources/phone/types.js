// The shapes of what the host sends, for the type checker alone: no browser loads this file.
// They mirror present/scene.py, each game's scene.py, and present/browser/screens.py and geometry.py.

/**
 * @typedef {{kind: string, what: string}} Intent
 * @typedef {{intent: Intent, caption: string, enabled: boolean, chosen: boolean,
 *   advised: boolean, warning?: {question: string, go_ahead: string} | null}} Offer
 * @typedef {{seat: number, name: string, bot: boolean, outfit: {color: string, token: string}}} Badge
 * @typedef {{path?: string, oval?: number[], line?: number, cut?: boolean}} Stroke
 * @typedef {{badge: Badge | null, heading: string, message: string, news: string,
 *   refused: boolean}} Prompt
 * @typedef {{title: string, moves: string, figure: string, advised: boolean}} PlayWords
 * @typedef {{title: string, score: string, reached: boolean, spoken: string}} Rung
 * @typedef {{rungs: Rung[], remark: string, spoken: string}} Par
 * @typedef {{plays: PlayWords[], reason: string, key: string, spoken: string}} Explanation
 * @typedef {{explanation: Explanation, another: Offer | null, take: Offer, close: Offer}} Hints
 * @typedef {{explanation: Explanation, take_back: Offer, go_on: Offer}} TutorWarning
 * @typedef {{verdict: string, explanation: string, footnote: string,
 *   standings: Player<unknown>[], again: Offer, deal: string, own_place: string}} Ending
 * @typedef {{title: string, rule: string, rows: {badge: Badge, summary: string}[]}} Night
 * @typedef {{text: string, dead_end: boolean}} Oval
 * @typedef {[number, {score: number | null, named: boolean}]} Step
 * @typedef {{heading: string, message: string, crosses: Record<string, number>,
 *   lines: Step[][], length: number}} Reveal
 * @typedef {{rolls: number, calls: number, refusals: number, written: string[], sounded: number,
 *   sounds: string[], reveal: Reveal | null}} Cues
 */

/**
 * @template Detail
 * @typedef {{seat: number, name: string, badge: Badge,
 *   score: number, place: number, summary: string, head_start: string, status: string,
 *   current: boolean, detail: Detail, detail_words: string, spoken: string}} Player
 */

/**
 * @template Board, Detail
 * @typedef {{game: string, title: string, your_move: boolean, prompt: Prompt,
 *   players: Player<Detail>[], main: Offer, undo: Offer, redo: Offer, hint: Offer | null,
 *   hints: Hints | null, tutor: TutorWarning | null,
 *   ending: Ending | null, board: Board, seating: {due: Offer[], rests: Offer[]}}} Scene
 */

/**
 * @template [Board=unknown], [Detail=unknown]
 * @typedef {{id: string | null, stamp: string, you: number, scene: Scene<Board, Detail>,
 *   awaited: number[], notice: string, cues: Cues,
 *   speech: {number: number, words: string}, night: Night | null, par: Par | null}} Play
 */

/**
 * @typedef {{number: number | null, guarded: boolean}} Mark
 * @typedef {{code: string, name: string, mark: Mark | null, mistaken: number | null,
 *   allowed: number[] | null, holds: string, spoken: string}} State
 * @typedef {{color: string, value: number | null, place: string, name: string,
 *   spoken: string}} Die
 * @typedef {{title: string, dice: Die[], spoken: string}} Shelf
 * @typedef {{round_name: string, roll_name: string, note: string, rolled: Die[], out: Shelf,
 *   bag: Shelf, round: number, rounds: number, rounds_done: number}} Tray
 * @typedef {{offer: Offer, gist: string, boxes: number, left: number, pending: number, spoken: string}} Power
 * @typedef {{title: string, color: string | null, colors: Offer[], drawable: string[],
 *   values: Offer[]}} DieEntry
 * @typedef {{title: string, dice: DieEntry[], next_die: number, clear: Offer,
 *   keys_help: string}} Entry
 * @typedef {{lit: string[], crossing: boolean, sketch: Record<string, Mark>,
 *   advised: boolean, other_play: Record<string, Mark>,
 *   named: Record<string, Oval | null>,
 *   blamed: string[], risk: Record<string, number>, risk_key: string, striped: string[],
 *   high_risk: string[], show_allowed: boolean, show_dead_ends: boolean,
 *   previews: Record<string, Record<string, number[]>>}} Overlay
 * @typedef {{board: string, shown: number, states: State[], overlay: Overlay, region: string | null,
 *   targets: string[], tray: Tray, picks: Offer[], powers: Power[], cross: Offer | null,
 *   pass_die: Offer | null, cancel: Offer | null, looks: Offer[], entry: Entry | null,
 *   this_roll: string[], take_back: Offer | null,
 *   check: {title: string, mistakes: {offer: Offer}[]} | null}} AmericaBoard
 * @typedef {Play<AmericaBoard, Record<string, Mark>>} America
 * @typedef {{region: string, outline: string, bounds: number[], spot: number[], tag: number[], callout: number[],
 *   leader: number[], neighbors: string[], arrows: string[]}} Shape
 * @typedef {{frame: number[], states: Record<string, Shape>, frontiers: string,
 *   regions: Record<string, {name: string, frame: number[]}>, by_name: string[],
 *   first: string, links: string, scenery: string, dividers: string, plate: number[],
 *   names: Record<"close" | "far", Record<string, PlacedName>> | null,
 *   channels: string, crossings: string, leaders: string,
 *   tag_size: number, labels: Record<string, string>}} Geometry
 * @typedef {{size: number, lines: [string, number, number][], symbol: number[]}} PlacedName
 */

/**
 * @typedef {{kind: string, face: string | null, spoken: string, aside: boolean, thrown: boolean,
 *   points: number | null}} DodgeDie
 * @typedef {{title: string, name: string, effect: string}} Caption
 * @typedef {{dice: DodgeDie[], in_play: string, set_aside: string, penalty: Caption,
 *   action: Caption, center: number, center_words: string}} Felt
 * @typedef {{felt: Felt, round_name: string, goal: string,
 *   rounds: {title: string, cells: string[]}[], ignore: Offer, skip: Offer,
 *   gives: Offer[], odds: string | null,
 *   action_key: [string | null, string, string][]}} DodgeBoard
 * @typedef {Play<DodgeBoard, number>} Dodge
 */

/**
 * @typedef {{heading: string, message: string, problem: string, asks_code: boolean,
 *   asks_name: boolean, claims: {badge: Badge, offer: Offer}[], withdraw: Offer | null,
 *   names: {badge: Badge, offer: Offer, taken: boolean}[], longest_name: number}} JoinScreen
 * @typedef {{heading: string, message: string, game: string, options: string,
 *   people: {badge: Badge, note: string, you: boolean}[], not_me: Offer | null,
 *   last: {id: string | null, verdict: string} | null, night: Night | null}} Lobby
 * @typedef {{badge: Badge, problem: string, note: string, colors: Record<string, string>,
 *   tokens: Record<string, string>, longest_name: number}} Profile
 * @typedef {{language: string, labels: Record<string, string>, tokens: Record<string, Stroke[]>,
 *   join?: JoinScreen, lobby?: Lobby, profile: Profile | null, rules: [string, string][] | null,
 *   aids?: string[], device?: string[], keys: [string, string][],
 *   play?: Play, geometry?: Geometry | null}} Screen
 * @typedef {{number: number, patches?: [(string | number)[], unknown][],
 *   next_stamp?: string | null}} Reply
 * @typedef {{goodbye: string, words: string}} Goodbye
 */

export {};
