name: The One-Eyed Boar (GM's guide)
pages:
  start:
    name: Before you start
    html: >-
      <p>Two fights for one evening: a brawl in which nobody need die, then an ambush in which anyone may. The story and
      its cast's figures are ours, not the game's author's.</p>
      <p>The ale is three days late at the One-Eyed Boar. Bandits have closed the forest road, and their lookout drinks
      here to see who is worth robbing. Tonight he has paid three drunks to find out how well the strangers fight.</p>
      <ol>
      <li>Give each player a character in the welcome window, which the game settings open again:
      {{guerreira|the warrior}}, {{templario|the templar}}, {{patrulheira|the ranger}}, {{mago|the mage}} or
      {{ladina|the rogue}}.</li>
      <li>Delete the tokens that nobody plays, and one foe for each.</li>
      <li>Unpause the game and stay connected: your browser applies the wounds.</li>
      </ol>
      <p><strong>The one roll.</strong> Two dice must reach 6, plus the difficulty, less the attribute. A skill's rank
      adds nothing to them: it lets dice be rolled again. <strong>There are no hit points.</strong> Each blow leaves its
      own wound, on one part of the body.</p>
  tavern:
    name: 1. The brawl
    html: >-
      <blockquote><p>A mug bursts on the post beside your heads. "That's our table," says a very large man, though you
      are standing up. Behind him someone kicks a table over and ducks.</p></blockquote>
      <p>Three {{brigao|brawlers}} stand toe to toe with the party. The {{bandido|lookout}} watches from behind the
      table, and the {{taverneiro|innkeeper}} shouts "No steel!" from the bar.</p>
      <ol>
      <li><strong>Begin.</strong> Add the tokens to a combat and roll initiative. A round is 10 seconds.</li>
      <li><strong>Strike.</strong> Select a model, point at a foe and press <strong>T</strong>, then click an attack on
      the action bar. Melee needs the bases to touch. The card shows the number needed, the dice, the location and the
      wound. If it was a mistake, press <strong>Undo</strong>.</li>
      <li><strong>Count actions.</strong> Two a round carry no penalty. Each one after that adds −2, and five is the most.</li>
      <li><strong>Defend.</strong> Have a brawler hit back. The player may trust to Agilidade, or spend an action to
      roll a defence, which stands even if it is worse. The card gives the odds of each.</li>
      <li><strong>Spare them.</strong> <em>Subdue</em>, on the action bar, dazes or knocks out and leaves no wound.
      A blow from behind takes 4 from the defence, so facing matters.</li>
      </ol>
      <p>When two brawlers are down, the third gives up and the lookout runs for the door. Caught, he tells of the
      archers on the road. The innkeeper offers 30 brigandinas each to bring his cart home, or 20 if blood was spilt,
      and opens the storeroom, where he keeps {{suprimentos-de-cura|healing supplies}}.</p>
  rest:
    name: Between the fights
    html: >-
      <p>End the combat, and open the <strong>Infirmary</strong> among the token controls. It lists each wound, what
      will come of it, and who can give {{primeiros-socorros|first aid}}. Pass a day there, and see what mends by
      itself. A wound that doesn't goes into the forest with its owner.</p>
      <p>Ask for a test with <strong>Ask for a test</strong>, among the same controls: Percepção, at Moderado, finds wolf
      tracks beside the boot prints on the road.</p>
  forest:
    name: 2. The ambush
    html: >-
      <blockquote><p>The innkeeper's cart lies in the ditch with a wheel off. Ahead, a felled tree blocks the road, and a
      man leans on it, smiling. The birds have stopped singing.</p></blockquote>
      <p>Activate the forest. Two {{bandido|bandits}} hold the trunk, two {{arqueiro-bandido|archers}} wait by the
      northern boulders, and two {{lobo|wolves}} creep in from the south.</p>
      <ol>
      <li><strong>Spring it.</strong> Make a combat and press <strong>Ambush</strong> in the tracker. Whoever fails to
      notice is at −4 for the round. Skip this if the lookout talked, or the tracks were found.</li>
      <li><strong>Measure.</strong> Select a model and point at another to read the distance, range and cover. The
      boulders and the cart add 2, 4 or 6 to the defence against shots. The trunk only stops movement.</li>
      <li><strong>Charge.</strong> Drag a wolf onto a character. A charge is one action, in a straight line, for up to
      twice the Taxa.</li>
      <li><strong>Cast.</strong> The mage's {{bola-de-fogo|fireball}} lays a template, and burns friends under it
      too.</li>
      <li><strong>Mind the dying.</strong> A grave wound can kill in a few rounds, unless someone stabilises it. No
      player's character dies until you confirm it on the sheet.</li>
      </ol>
      <p>The bandits flee once three of the six are down. Two more tokens are hidden, for a party that is doing well: a
      {{esqueleto|skeleton}} in the shrine, for the templar to turn, and the {{ogro|ogre}} asleep in the camp. One blow
      of his can kill, so let the players see him first. The last barrel of ale is beside him.</p>
  after:
    name: Afterwards
    html: >-
      <p>Back at the Boar, the innkeeper pays, and asks the question that starts your own story: who opened the tomb in
      the shrine?</p>
      <p>Players who want a character of their own can use <strong>Create a character</strong>, in the welcome window
      or the game settings; drag it onto the scene when it is done. For your next fight, drag creatures from the compendia onto any map, and fit it to
      centimetres with <strong>Set the map's scale</strong>.</p>
