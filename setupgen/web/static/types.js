/** What the server sends. Lengths are inches, from the table's south-west corner. */

/** @typedef {[number, number]} Point */
/** @typedef {Point[][]} Rings */
/** @typedef {{id: string, name: string, group?: string}} Choice */
/** @typedef {{edge: string, text: string, exact: boolean, span: [Point, Point]}} Mark */
/** @typedef {{at: Point, angle: number}} Pose */

/**
 * @typedef {object} Details What a piece is, as its form has it.
 * @property {string} name
 * @property {string} kind
 * @property {string} size
 * @property {string} height
 * @property {string} shape
 * @property {string[]} sides
 */

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {"objectives" | "scenery" | "tokens"} group
 * @property {string} label Short, for the map.
 * @property {string} name
 * @property {string} about
 * @property {Details} details
 * @property {string | null} owner
 * @property {boolean} locked
 * @property {boolean} turns
 * @property {string[]} riders The tokens that travel with it.
 * @property {Point} at
 * @property {number} angle
 * @property {Mark[]} marks
 * @property {number} picture
 */

/**
 * @typedef {object} Art
 * @property {string} digest
 * @property {number} scale Units of the markup, for an inch.
 * @property {string} patterns
 * @property {string} ground
 * @property {string} borders
 * @property {string[]} items By picture, as are the next two.
 * @property {Rings[]} outlines
 * @property {Point[]} middles
 * @property {Record<string, string>} colours
 * @property {Record<string, string>} players
 */

/**
 * @typedef {object} Finding
 * @property {"error" | "advice"} level
 * @property {string} message
 * @property {string[]} items
 * @property {[Point, Point] | null} span
 * @property {string | null} gap
 * @property {Rings | null} region
 */

/**
 * @typedef {object} Verdict
 * @property {string} words
 * @property {boolean} legal
 * @property {boolean} complete
 * @property {boolean} awaitsFit
 * @property {"yes" | "no" | "undecided" | null} tokensFit
 * @property {Finding[]} findings
 * @property {number} unlisted
 * @property {string[]} toDo
 * @property {Finding[]} openGround The bare spots and the clear lines among those.
 * @property {string | null} [takeBack] The last item placed, if it is in hand or to blame.
 */

/**
 * @typedef {object} Turn
 * @property {string} words
 * @property {string[]} details
 * @property {string | null} inHand
 * @property {string | null} toss
 * @property {"scenery" | "tokens" | null} group
 * @property {string | null} player
 * @property {boolean} mayAddScenery
 */

/**
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string | null} builtin
 * @property {number} width
 * @property {number} depth
 * @property {Choice[]} players
 * @property {boolean} hasOwners
 * @property {string[]} rules
 */

/**
 * @typedef {object} View
 * @property {number} version
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string} title
 * @property {string | null} file
 * @property {string} document
 * @property {boolean} unsaved
 * @property {Choice[]} drafts Unsaved work on other tables.
 * @property {Choice[]} games Of its event, if it is in one.
 * @property {string} units
 * @property {string} unitName
 * @property {string} photoError
 * @property {Scenario} scenario
 * @property {Art} art
 * @property {Item[]} items
 * @property {string | null} collection
 * @property {{name: string, about: string, picture: number, left: number | null}[]} tray
 * @property {{owner: string | null, kind: string, picture: number}[]} tokens
 * @property {Verdict} verdict
 * @property {Turn} turn
 */

/**
 * @typedef {object} Setting What stays the same while the editor runs, in one language.
 * @property {string} lang
 * @property {Choice[]} languages
 * @property {Record<string, string>} phrases
 * @property {Choice[]} scenarios
 * @property {Choice[]} units
 * @property {Choice[]} layouts
 * @property {Choice[]} kinds
 * @property {{address: string, code: string}[]} phones
 * @property {number} mostBytes
 */

/**
 * @typedef {object} Proposal
 * @property {string} key
 * @property {number} seen
 * @property {View} view
 * @property {boolean} changes
 * @property {string[]} moves
 * @property {string[]} steps
 */

/**
 * @typedef {object} Fairness
 * @property {string} verdict
 * @property {{cells: string[], meaning: string}[]} rows
 * @property {string[]} remarks
 * @property {{title: string, caption: string, picture: string}[]} layers
 */

/** @typedef {Pose & {verdict: Verdict, marks: Mark[]}} Trial */
/** @typedef {{kind: string, for: string, message: string}} Wanted */

export {};
