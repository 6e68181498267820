# One Adventure serves every language, so its own texts are in both.
name: O Javali Caolho · The One-Eyed Boar
caption: Importe uma briga de taverna e uma emboscada na floresta. Import a tavern brawl and a forest ambush.
description: >-
  <p>Uma briga de taverna e uma emboscada na floresta, com cinco personagens prontos e um guia que ensina o sistema ao
  mestre. É uma história nossa, não oficial.</p>
  <p>A tavern brawl and a forest ambush, with five ready characters and a guide that teaches the GM the system. The
  story is ours, and unofficial.</p>
