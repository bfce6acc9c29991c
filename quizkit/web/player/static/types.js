// What the server sends. The Python in quizkit/web/player builds these. `Html` is an author's text, rendered.

/** @typedef {string} Html */
/** @typedef {Record<string, any>} Spec A Vega-Lite spec. */
/** @typedef {{title: string, description: string, spec: Spec}} Figure */
/** @typedef {{kind: "picture" | "data", name: string, description: string, digest: string}} CardFile */

/**
 * @typedef {object} Part
 * @property {Html} prompt
 * @property {string} instruction
 * @property {{kind: string, options?: string[]} & Record<string, any>} input As the answer type describes it.
 * @property {Html[]} labels One for each of the input's options.
 */

/** @typedef {{latex: string, note: string, problem: string, drawing: Drawing}} Reading */
/** @typedef {(number | string)[]} Drawing Where a drawn answer's handles are, with infinity as "inf". */

/**
 * @typedef {object} StoredDraft A field is a part's index, or "confidence".
 * @property {number} revision
 * @property {Record<string, string>} values
 * @property {Record<string, string>} stamps The change that each field had last.
 * @property {Reading[]} readings
 */

/**
 * @typedef {object} Grade
 * @property {"correct" | "partial" | "incorrect" | "invalid"} status
 * @property {boolean} credited
 * @property {boolean} excused
 * @property {string} message
 * @property {Html} feedback
 * @property {string} correction
 */

/** @typedef {{texts: string[], grades: Grade[]}} Try */
/** @typedef {{outcome: Html, names_key: boolean, illustrated: boolean}} Reveal */
/** @typedef {{keys: Html[], working: Html, reveal: Reveal | null, play: Play | null}} Solution */

/**
 * @typedef {object} Play What a solution adds to the question's own figure.
 * @property {Figure} figure With any marks that move in, and a description of them.
 * @property {Drawing | null} truth
 * @property {boolean} truth_moves Or else it appears at the end.
 * @property {string} colour
 * @property {string[]} gaps
 */

/**
 * @typedef {object} Card
 * @property {number} id
 * @property {number} owner
 * @property {number | null} sitting
 * @property {number | null} question Which one it is a variant of, in homework.
 * @property {string} template
 * @property {string} topic
 * @property {"predict" | "check"} kind
 * @property {string} title
 * @property {Html} prompt
 * @property {Figure | null} figure
 * @property {CardFile[]} files
 * @property {Part[]} parts
 * @property {string} reason
 * @property {string} worth
 * @property {boolean} in_quiz
 * @property {boolean} marked
 * @property {boolean} open
 * @property {boolean} solved
 * @property {StoredDraft} draft
 * @property {number[]} confidences
 * @property {Try[]} tries
 * @property {Drawing | null} drawing Of the last try.
 * @property {Html[]} hints
 * @property {boolean} more_hints
 * @property {Solution | null} solution
 * @property {{part: number, text: string}[]} late
 */

/**
 * @typedef {object} Attempt
 * @property {number} id
 * @property {string} title
 * @property {string} instructions
 * @property {boolean} preview
 * @property {string} free_points
 * @property {Clock} clock
 * @property {string} handed_in When, in words.
 * @property {string} score
 * @property {number | null} late_percent
 * @property {boolean} solutions
 * @property {Card[]} cards
 */

/**
 * @typedef {object} Homework
 * @property {string} title
 * @property {string} instructions
 * @property {boolean} preview
 * @property {string} free_points
 * @property {boolean} open
 * @property {boolean} closing Its time is up, and what was typed is about to be marked.
 * @property {boolean} late
 * @property {string} when The due time and what late work earns, in words.
 * @property {number | null} changes_in Seconds until an answer is worth less.
 * @property {string} score
 * @property {HomeworkQuestion[]} questions
 * @property {number} number Of the question whose card this is, from 1.
 * @property {Card | null} card
 */

/**
 * @typedef {object} HomeworkQuestion
 * @property {number} number
 * @property {string} score Empty until it has been tried.
 * @property {boolean} solved
 * @property {string} standing
 * @property {boolean} again Whether it has a try left that can raise its score.
 * @property {boolean} practise Whether a new variant is on offer, though it can earn nothing more.
 * @property {boolean} last_try
 * @property {{task: number, earned: string}[]} answers
 */

/** @typedef {{left: number | null, ends: string, over: boolean}} Clock `left` is in seconds. */

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {Html} label
 * @property {string | number} value
 * @property {{value: string | number, label: string}[]} [options] Of a list to choose from.
 * @property {{value: number, label: string}[]} [stops] Of a slider whose steps are uneven.
 * @property {{min: number, max: number, step: number}} [range]
 */

/**
 * @typedef {object} Scene
 * @property {Figure[]} figures
 * @property {boolean} plays Its figures have a `time`, from 0 to 1.
 * @property {[string, string][]} readouts
 * @property {Html} summary
 * @property {Html} calculation
 */

/** @typedef {{topic: string} | {task: number, class_id?: number, reported?: boolean} | {template: string, seed: number} | {code: string} | {round: number}} Source */

/**
 * @typedef {object} ViewContext What a view is given.
 * @property {HTMLElement} root
 * @property {Record<string, any>} wanted What the page asked for when it mounted the player.
 * @property {AbortSignal} signal Aborted once the view has left the page.
 */

/** @typedef {(context: ViewContext) => () => Promise<void>} View Gives the function that loads it, or loads it again. */

export {};
