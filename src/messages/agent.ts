import { LIMITS } from "../limits.ts";
import { quoted, quotedList } from "../text/printable.ts";
import { grouped } from "./grammar.ts";

const aside = (detail: string): string => (detail ? ` (${detail})` : "");

export const en = {
  failed: (cause: string) => `failed: ${cause}`,
  internalError: (cause: string) =>
    `unexpected error (${cause}). Try again; if it persists, report it with the output of skuproof doctor.`,
  emptyQuestion: "The question is empty.",
  questionTooLong: `The question is over the limit of ${grouped(LIMITS.questionCharacters, ",")} characters. For a list of codes, use skuproof get -.`,
  wordPlaceholder: "WORD",
  noKey: (command: string) =>
    `no API key. Create one in the Claude Console and set ANTHROPIC_API_KEY in your environment. Without a key, you can run: ${command}`,
  keyRefused: (variable: string) => `the API refused the key (401). Check ${variable}.`,
  spendCap: (detail: string) =>
    `the account has reached its monthly spend limit${aside(detail)}. Raise it in the Claude Console.`,
  modelNotFound: (model: string) =>
    `the API has no model ${quoted(model)} for this key (404). Check --model, and ANTHROPIC_BASE_URL if it is set.`,
  modelRefused: "the model refused to answer this question (refusal). Word it another way, or use skuproof search.",
  contextFull: "the model's context window is full. Ask about fewer rows, or start a new chat.",
  rateLimited: "the API's rate limit was reached (429). Wait a minute and try again.",
  apiDown: (status: number) => `the API is overloaded or down (${status}). Try again shortly.`,
  requestRefused: (status: number, detail: string) =>
    `the API refused the request (${status}${detail ? `: ${detail}` : ""}). Check --model, and your account's credit and access.`,
  headersRefused: (detail: string) =>
    `the API refused the request's headers (400: ${detail}). Check ANTHROPIC_CUSTOM_HEADERS. A key that belongs to no workspace needs "anthropic-workspace-id: ID" there.`,
  invalidHeaders: 'ANTHROPIC_CUSTOM_HEADERS is not valid. Write one "Name: value" on each line, in ASCII.',
  betasRefused: (detail: string, areDisabled: boolean) =>
    `the API refused a beta feature (400: ${detail}). ${areDisabled ? "CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS is set, and the Agent SDK still sends some: the gateway must accept or drop them." : "To send fewer, set CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS=1."}`,
  noConnection: (detail: string) =>
    `the connection to the API failed or was cut${aside(detail)}. Check the network, the proxy and ANTHROPIC_BASE_URL.`,
  replyCut: "the model's reply was cut at its length limit (max_tokens). Ask a shorter question.",
  tooManyTurns: `the model had not finished after the limit of ${LIMITS.turns} turns. Ask a simpler question, or use skuproof search.`,
  overBudget: `the run reached the limit of $${LIMITS.costUsd.toFixed(2)} for one question. Ask a simpler question, or choose a smaller --model.`,
  timedOut: (seconds: number) => `no answer within ${seconds} s. Try again, or raise --timeout.`,
  aborted: "Stopped before the answer.",
  runBroke: (detail: string) => `the Agent SDK stopped${aside(detail)}. Run skuproof doctor.`,
  noResult: "no result",
  unexpectedTools: (tools: string[]) =>
    `the Agent SDK offered the model other tools than ours (${quotedList(tools)}), so the run was stopped. Reinstall skuproof, and check this machine's managed Claude settings.`,
  noBinary: (platform: string, version: string) =>
    `the Agent SDK has no binary for ${platform}. Reinstall without --omit=optional, or put Claude Code ${version} or newer on PATH. get and search work without it.`,
  oldBinary: (platform: string, path: string, found: string, version: string) =>
    `the Agent SDK has no binary for ${platform}, and ${path} is version ${found}, too old to keep a run private. Update it to ${version} or newer, or reinstall without --omit=optional.`,

  untypedCodes: (codes: string[]) =>
    `Refused: the user did not type ${quotedList(codes)}. Copy each code exactly from the question.`,
  widenedCodes: (codes: string[]) =>
    `Refused: a search for ${quotedList(codes)} also finds other products. Use chercher_reference, or filter the code column with =. For rows that mention it, filter the column that does.`,
  unansweredNoted: "The user will be told that this part is not answered.",
  unsupportedClaims: (claims: string[]) =>
    `The catalogue's results do not support these parts of your reply: ${claims.join("; ")}. Write the whole reply again: copy each code and figure from a result, call a tool for any figure that needs working out, and give each product its own sentence, list item or table row. Do not mention this check.`,
  claim: (text: string, code?: string) => `${quoted(text)}${code ? `, said of ${code}` : ""}`,
  shownToUser: "The user has been shown the whole result.",
  mayMend: "If a word or a value was wrong, call again with the right one. Otherwise stop.",

  conversationClosed: "This conversation is closed. Start another.",

  referenceQuestion: (code: string) => `What is the label of SKU ${code}?`,
  demoScripted: "No ANTHROPIC_API_KEY: the real Agent SDK runs against a scripted model on this machine.",
  demoLive: "Live model, with your ANTHROPIC_API_KEY.",
  chatWelcome: (path: string) => `Ask about ${path}. Ctrl-C stops a question; Ctrl-D leaves.`,
};

export const fr: typeof en = {
  failed: (cause) => `echec ${cause}`,
  internalError: (cause) =>
    `erreur inattendue (${cause}). Réessayez ; si elle persiste, signalez-la avec la sortie de skuproof doctor.`,
  emptyQuestion: "La question est vide.",
  questionTooLong: `La question dépasse la limite de ${grouped(LIMITS.questionCharacters, " ")} caractères. Pour une liste de codes, utilisez skuproof get -.`,
  wordPlaceholder: "MOT",
  noKey: (command) =>
    `pas de clé d'API. Créez-en une dans la Console Claude et définissez ANTHROPIC_API_KEY dans votre environnement. Sans clé : ${command}`,
  keyRefused: (variable) => `l'API a refusé la clé (401). Vérifiez ${variable}.`,
  spendCap: (detail) =>
    `le compte a atteint son plafond de dépenses mensuel${aside(detail)}. Relevez-le dans la Console Claude.`,
  modelNotFound: (model) =>
    `l'API n'a pas de modèle ${quoted(model)} pour cette clé (404). Vérifiez --model, et ANTHROPIC_BASE_URL si elle est définie.`,
  modelRefused:
    "le modèle a refusé de répondre à cette question (refusal). Formulez-la autrement, ou utilisez skuproof search.",
  contextFull:
    "la fenêtre de contexte du modèle est pleine. Demandez moins de lignes, ou ouvrez une nouvelle conversation.",
  rateLimited: "la limite de débit de l'API est atteinte (429). Attendez une minute, puis réessayez.",
  apiDown: (status) => `l'API est surchargée ou en panne (${status}). Réessayez dans un moment.`,
  requestRefused: (status, detail) =>
    `l'API a refusé la requête (${status}${detail ? ` : ${detail}` : ""}). Vérifiez --model, ainsi que le crédit et les accès de votre compte.`,
  headersRefused: (detail) =>
    `l'API a refusé les en-têtes de la requête (400 : ${detail}). Vérifiez ANTHROPIC_CUSTOM_HEADERS. Pour une clé qui n'appartient à aucun espace de travail, mettez-y "anthropic-workspace-id: ID".`,
  invalidHeaders: `ANTHROPIC_CUSTOM_HEADERS n'est pas valide. Écrivez un "Nom: valeur" par ligne, en ASCII.`,
  betasRefused: (detail, areDisabled) =>
    `l'API a refusé une fonction bêta (400 : ${detail}). ${areDisabled ? "CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS est définie, et l'Agent SDK en envoie encore : la passerelle doit les accepter ou les retirer." : "Pour en envoyer moins, définissez CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS=1."}`,
  noConnection: (detail) =>
    `la connexion à l'API a échoué ou a été coupée${aside(detail)}. Vérifiez le réseau, le proxy et ANTHROPIC_BASE_URL.`,
  replyCut: "la réponse du modèle a été coupée à sa longueur maximale (max_tokens). Posez une question plus courte.",
  tooManyTurns: `le modèle n'avait pas fini à la limite de ${LIMITS.turns} tours. Posez une question plus simple, ou utilisez skuproof search.`,
  overBudget: `la limite de ${LIMITS.costUsd.toFixed(2).replace(".", ",")} $ par question est atteinte. Posez une question plus simple, ou choisissez un --model plus petit.`,
  timedOut: (seconds) => `pas de réponse en ${seconds} s. Réessayez, ou augmentez --timeout.`,
  aborted: "Arrêt avant la réponse.",
  runBroke: (detail) => `l'Agent SDK s'est arrêté${aside(detail)}. Lancez skuproof doctor.`,
  noResult: "aucun résultat",
  unexpectedTools: (tools) =>
    `l'Agent SDK a proposé au modèle d'autres outils que les nôtres (${quotedList(tools)}) : l'exécution est arrêtée. Réinstallez skuproof, et vérifiez les réglages Claude imposés sur cette machine.`,
  noBinary: (platform, version) =>
    `l'Agent SDK n'a pas de binaire pour ${platform}. Réinstallez sans --omit=optional, ou mettez Claude Code ${version} ou plus récent dans le PATH. get et search fonctionnent sans lui.`,
  oldBinary: (platform, path, found, version) =>
    `l'Agent SDK n'a pas de binaire pour ${platform}, et ${path} est en version ${found}, trop ancienne pour garder l'exécution privée. Passez à ${version} ou plus, ou réinstallez sans --omit=optional.`,

  untypedCodes: (codes) =>
    `Refusé : l'utilisateur n'a pas saisi ${quotedList(codes)}. Recopiez chaque code tel qu'il est dans la question.`,
  widenedCodes: (codes) =>
    `Refusé : chercher ${quotedList(codes)} trouve aussi d'autres produits. Utilisez chercher_reference, ou filtrez la colonne des codes avec =. Pour les lignes qui le citent, filtrez la colonne qui le cite.`,
  unansweredNoted: "L'utilisateur saura que cette partie reste sans réponse.",
  unsupportedClaims: (claims) =>
    `Les résultats du catalogue n'appuient pas ces éléments de votre réponse : ${claims.join(" ; ")}. Réécrivez toute la réponse : copiez chaque code et chaque chiffre d'un résultat, appelez un outil pour tout calcul, et donnez à chaque produit sa propre phrase, son élément de liste ou sa ligne de tableau. Ne mentionnez pas ce contrôle.`,
  claim: (text, code) => `${quoted(text)}${code ? `, dit de ${code}` : ""}`,
  shownToUser: "Le résultat entier a été montré à l'utilisateur.",
  mayMend: "Si un mot ou une valeur était erroné, refaites l'appel avec le bon. Sinon, arrêtez.",

  conversationClosed: "Cette conversation est fermée. Ouvrez-en une autre.",

  referenceQuestion: (code) => `Quel est le libellé du SKU ${code} ?`,
  demoScripted: "Pas d'ANTHROPIC_API_KEY : le vrai Agent SDK tourne face à un modèle scripté, sur cette machine.",
  demoLive: "Modèle réel, avec votre ANTHROPIC_API_KEY.",
  chatWelcome: (path) => `Posez vos questions sur ${path}. Ctrl-C arrête une question ; Ctrl-D quitte.`,
};
