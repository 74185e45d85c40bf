endings:
  threaded:
    title: Breathe In!
    text:
      - |
        She's through! With a hand's breadth to spare and a stripe of the Admiral's paint, she's THROUGH! By breakfast she is in
        the yard at Port Sorrel, with six thousand people freezing nicely.

        And nobody went first! So nothing has changed! But a slot that will take a barge will take most things, and the queue now
        moves at six ships a day, past a window where two people are shouting over a crossword. Who pilots them through, down
        that dark, narrow, dripping channel, by periscope? Lieutenant Pask! She makes her own pinging noises!
      - if: promised_gudgeon
        text: Seven a day join at the back, so Tailback will last for ever! "You kept your word!" cries Mrs Gudgeon. "I'd had the dogs sharpened and everything!" She has opened a paint shop.
      - &dov
        text: |
          And when the colonists are safely landed, whom does Hanne wake first? Rack 213! The finger comes down. "—and another thing," bellows Dov, "I'd follow you to any rotten desert in the
          galaxy, because I ADORE you!"

          "THREE YEARS I waited for that!" screams Hanne. "Couldn't you have said it FIRST?" They can be heard from orbit.
      - &fingers
        if: frostbitten
        text: He stops when he sees her left hand. The night in the cardigan took two of the fingers, and he holds what is left for a long time.
      - &overcoat
        if: hanne_cold and asked_dov
        text: Then he sees what she is wearing. "Is that my *overcoat?*" "Don't." "Did it come in *useful?*" "DOV, I WILL PUT YOU BACK!"
      - &unforgiven
        if: hurt_hanne
        text: You are not asked to the housewarming. She has not forgotten what you made her imagine, and your letter comes back unopened.
      - &word_kept
        if: word_holds
        text: The Nephew sends you nineteen letters, very flat. He has told his aunt what he was prepared to do, and she is sending him to Port Sorrel to tell six thousand people, one at a time.
      - &nephew_beaten
        if: nephew == 'beaten'
        text: The Nephew has given up the sword, all three of it, and gone to work in the chiller yard. Every year, on the day you thrashed him, he sends flowers.
      - &nephew_won
        if: nephew == 'victorious'
        text: The Nephew remains undefeated. But Plimsoll has told the Dowager about the linen room, and she has had the drawer opened, and it is a year before she will look at him with any of her eyes.
      - &fins
        if: sawed_fins
        text: Every birthday the Dowager sends you a piece of her mother's fins, with a note to say that she never thinks about it.
      - &gerald_eaten
        if: gerald == 'eaten'
        text: And Gerald? Gerald is coughed up on Tuesday, in perfect health! He asks for time and a half.
      - &gerald_friend
        if: gerald == 'friend'
        text: And Gerald? Knighted! Sir Gerald now has the largest vat of coolant in Port Sorrel, and a staff of twelve.
      - &ilse
        if: crew.ilse and door == 'barged'
        text: Ilse is still not speaking to you about that door. She rings up most evenings to go over it.
      - &ilse_proud
        if: crew.ilse and door == 'won'
        text: Ilse has written up the affair of the door for the *Journal of Deference*, and acts it out at parties, taking both sides.
      - &tam
        if: crew.tam and said_nobody_minds
        text: '"Nobody *minds!*" Tam still says, in the middle of other conversations. "Four thousand and six ships!" Tam has sent the Dowager an erratum slip.'
      - &bunty
        if: crew.bunty and hanne_cold
        text: Bunty takes a month's leave to get Hanne warm again. "I said no," she tells you, "and I'd say it again, and you may have been right, and you're not getting a Christmas card."
      - &bunty_glad
        if: crew.bunty and not hanne_cold
        text: Bunty has knitted you a scarf, for leaving that poor woman her heating. It is twelve feet long and you are to wear it!
      - &rafe
        if: crew.rafe and word_holds
        text: '"We kept our word!" Rafe tells everyone, on trams. He is so proud that he has bought the other boot.'
      - &ozzie
        if: crew.ozzie
        text: And it was after midnight, which made it Thursday, and Ozzie had Thursday at a thousand to one! He has lost the ticket. It will turn up.
      - &made_barge
        if: favour == 'barge'
        text: |
          As for {newcomer}, who let the chance of a lifetime go at midnight: the colonists have heard who kept them cold! They have
          named the capital after {newcomer.them}, and
          {newcomer.goal.wealth: voted {newcomer.them} a penny on every bucket of sand, which will add up}
          {newcomer.goal.home: built {newcomer.them} a house there, with a green door, and are trying like mad to grow a pear tree}
          {newcomer.goal.redemption: all six thousand have signed a letter to a certain person, beginning "Whatever {newcomer} did"}
          {newcomer.goal.answers: sent a posse after that archivist, with orders not to come back without the file}
          {newcomer.goal.renown: put up a statue, which is nothing like, and can be seen from space}
          {goal_known: |will not hear of {newcomer.them} paying for a drink there, ever}!
      - &made_self
        if: favour == 'self'
        text: |
          As for {newcomer}, there is a telegram from row sixty. IT WORKED STOP
          {newcomer.goal.wealth: YOU OWN THE FERRY STOP YOU ARE DISGUSTINGLY RICH}
          {newcomer.goal.home: GREEN DOOR IS YOURS STOP KEY UNDER PEAR TREE STOP COME HOME}
          {newcomer.goal.redemption: THEY WILL SEE YOU SUNDAY STOP THEY CRIED STOP BRING CAKE}
          {newcomer.goal.answers: HAVE THE FILE STOP YOU WERE RIGHT ALL ALONG STOP SIT DOWN BEFORE PAGE TWO}
          {newcomer.goal.renown: FRONT PAGE STOP IN COLOUR STOP NAME SPELT NEARLY RIGHT}
          {goal_known: |YOU ARE A CAPTAIN STOP I SAID YOU WERE TALLER}
          STOP. {newcomer} kisses the telegraph boy!
      - &made_unasked
        if: newcomer.here and favour == 'unasked'
        text: "{newcomer} is promoted on the spot, to Senior Person Who Gets Sent to This Sort of Thing!"
      - &made_others
        if: newcomer_2.here
        text: |
          And {newcomer_2}? Still after {newcomer_2.goal}, and closing fast, with a letter of recommendation from the Admiral that takes two people to carry!
          {newcomer_3.here: {newcomer_3} has taken the whole story on tour, with {newcomer_3.contact} as the Needle, and means to get {newcomer_3.goal} out of it by spring.}
          {newcomer_4.here: {newcomer_4} follows the tour from town to town, shouting "That isn't how it happened!", and is too happy to remember ever wanting {newcomer_4.goal}.}
      - '"A TRIUMPH!" roars Oake. "Now, what''s this item, one tablecloth? Where''s the RECEIPT?"'

  engaged:
    title: A Previous Engagement
    text:
      - |
        Sideways! The great golden barge goes SIDEWAYS, with every fountain playing, and takes the battleship along by the arm! The
        Marigold is through before the toasts are over. The Dowager wires the reef that she is unavoidably detained for the rest
        of her husband's life, and puts him on a diet to make it last.

        At the wedding the bride faints, the groom faints, and the bishop faints, and who catches all three? PLIMSOLL! For a present
        she gives the Admiral's crew the run of her flooded ballroom, and Lieutenant Pask is down there now, in a submarine, singing.
      - &town_gone
        if: promised_gudgeon
        text: The queue clears in a fortnight, and that is the end of Tailback. "You PROMISED!" Mrs Gudgeon is last seen going through the Needle with her new floor under her arm, asking everybody for your address.
      - *dov
      - *fingers
      - *overcoat
      - *unforgiven
      - *word_kept
      - *nephew_beaten
      - *nephew_won
      - *fins
      - *gerald_eaten
      - *gerald_friend
      - *ilse
      - *ilse_proud
      - *tam
      - *bunty
      - *bunty_glad
      - *rafe
      - *ozzie
      - *made_barge
      - *made_self
      - *made_unasked
      - *made_others
      - |
        Oake gives the bride away, in floods of tears, and asks for a receipt. And now the happy pair have reached the chapel door! "After
        you, my love." "No, no, after *you*." Oh, somebody PUSH them!

  moved:
    title: Half a Kilometre to the Left
    text:
      - |
        You park the Needle in open space, and the Marigold goes through it like a wet dog through a kitchen! "PUT THAT SANDWICH
        DOWN," Hanne is heard to tell the yard at Port Sorrel, and after her pour four thousand ships, hooting!

        And the two at the front? Still there! Nose to nose, giving way like anything, in front of nothing at all! Neither will
        mention it, for that would suggest that the other had been waiting for no reason. They have agreed to shout the signals
        across the table, so Lieutenant Pask is free at last, and has been posted to a planet that is *entirely* sea.
      - *town_gone
      - *dov
      - *fingers
      - *overcoat
      - *unforgiven
      - *word_kept
      - *nephew_beaten
      - *nephew_won
      - *fins
      - *gerald_eaten
      - *gerald_friend
      - *ilse
      - *ilse_proud
      - *tam
      - *bunty
      - *bunty_glad
      - *rafe
      - *ozzie
      - *made_barge
      - *made_self
      - *made_unasked
      - *made_others
      - '"You MOVED it?" roars Oake. "It''s on all the MAPS! I love you like my own children! You owe me for a padlock, and I shall give YOU a receipt!"'

  mourned:
    title: The Late Six Thousand
    text:
      - |
        What a funeral! The barge goes sideways with her fountains at half mast! The Admiral fires a hundred and twenty-one guns, for the
        new one has come! The Marigold passes between them at a walking pace, and an hour later she is in the yard at Port Sorrel, where the
        deceased are reported to be comfortable. Lieutenant Pask goes along as guard of honour, sees the harbour, and deserts to the submarines on the spot.

        Now, a Hesh must mourn a stranger for a week, and may not travel home meanwhile. "Six thousand weeks!" cries the Dowager. "Why, that is a
        hundred and fifteen years! How ghastly! Plimsoll, get up and order Book Two!"
      - if: promised_gudgeon
        text: The barge moves back afterwards, and Tailback stands! Mrs Gudgeon has gone into undertaking, and gets a dozen ships a day through as bereavements. She calls you her own dear murderers.
      - *dov
      - *fingers
      - *overcoat
      - *unforgiven
      - *word_kept
      - *nephew_beaten
      - *nephew_won
      - *fins
      - *gerald_eaten
      - *gerald_friend
      - *ilse
      - *ilse_proud
      - *tam
      - *bunty
      - *bunty_glad
      - *rafe
      - *ozzie
      - *made_barge
      - *made_self
      - *made_unasked
      - *made_others
      - The colonists remain legally dead, and cannot be taxed. And the Master of Precedence has sent Oake a slip of paper, *Received, six thousand bodies*. "A RECEIPT!" sobs Oake. "Somebody got a RECEIPT!"

  widened:
    title: Room for Everybody
    text:
      - |
        Wider! And WIDER! One kilometre, ten, thirty, apologising all the way! The Marigold goes through in the thick of the crowd, four hundred
        abreast, with Lemuel on top of his booth taking three years' tolls in a bucket and screaming for his mother to look. The Needle
        mentions that it can also do a water world, if anyone would care to, and Lieutenant Pask is gone so fast that her cap is still there.

        And in the middle of all that room, two ships stay exactly where they are. "After you, ma'am!" "No, after *you!* And what have you got for six down?"
      - *town_gone
      - *dov
      - *fingers
      - *overcoat
      - *unforgiven
      - *word_kept
      - *nephew_beaten
      - *nephew_won
      - *fins
      - *gerald_eaten
      - *gerald_friend
      - *ilse
      - *ilse_proud
      - *tam
      - *bunty
      - *bunty_glad
      - *rafe
      - *ozzie
      - *made_barge
      - *made_self
      - *made_unasked
      - *made_others
      - |
        The Needle has nine million years of things that it did not like to mention, and it has got hold of Oake's number. ONE OF YOUR PEOPLE
        BROUGHT ME SOME WINE, it tells him. I WONDERED IF YOU WOULD LIKE A RECEIPT. They talk every night!

  told:
    title: Ladies First
    text:
      - |
        She goes first! Ahead of a gentleman, with every lamp lit and every fountain playing, and four thousand ships dip their lights as
        she goes. The Marigold is next, and all six thousand live.

        The Admiral cannot follow{knows_drive: |, for it turns out that he pawned his drive so that he never could}. He stands on the hull among
        his beans and bawls "I LOVE YOU, MA'AM!" until long after the Needle is empty. Pask sends it on the lamp, without being asked. At five
        past, very faint, from the far side, it is answered.
      - *town_gone
      - *dov
      - *fingers
      - *overcoat
      - *unforgiven
      - if: broke_word
        text: The Nephew goes with his aunt, to hold the cement. He returns your visiting card, very flat.
      - if: not broke_word
        text: The Nephew goes with his aunt, to hold the cement. He has left the swords behind, and he is reading her the nineteen letters, because she has asked to hear them.
      - if: crew.rafe and gave_word and not word_holds
        text: Rafe agrees that it had to be done. He says so often, loudly, and he has not worn the sword since.
      - *gerald_eaten
      - *gerald_friend
      - *ilse
      - *tam
      - *bunty
      - *made_barge
      - *made_self
      - *made_unasked
      - *made_others
      - |
        In the spring a cello is delivered to the Department, with Book One. Oake signs for it, and forgets to keep the receipt.

        The Admiral has taken a room near the reef. Lieutenant Pask has her submarine, and every morning she takes him down in it, and he
        reads out the acrosses at the top of his voice.

  thawed:
    title: Air for Thirty
    text:
      - |
        Hanne opens every channel in the queue, so that everyone can hear the knocking.

        Tailback cuts its own streets apart to reach her. The Admiral's sailors go in with axes. Pask takes charge of the flooded lower hold
        and dives there until she is dragged out. Plimsoll carries people for three hours, eight at a time, and does not faint.

        They get out five thousand, eight hundred and six. Rack 213 is at the back, and they reach it too late. Hanne never learns what the other thing was.
      - if: nephew == 'beaten'
        text: The Nephew stops the orchestra himself, so that his aunt can hear. She goes through the Needle that morning without a word to anyone.
      - if: nephew != 'beaten'
        text: |
          The Nephew has told the orchestra to play if there is knocking, and when it comes to it they will not. The Dowager hears it with
          everybody else. She goes through the Needle that morning without a word to anyone.
      - if: frostbitten
        text: Hanne loses two fingers to the cold as well. She does not notice until the next day.
      - if: promised_gudgeon
        text: Mrs Gudgeon takes in ninety, and never mentions your promise.
      - if: crew.bunty
        text: Bunty stays with Hanne, and does not come back to the Department.
      - if: crew.tam
        text: Tam has worked out which hour it was that you could not spare, and will not tell anyone.
      - if: crew.rafe or crew.ilse or crew.ozzie
        text: "{crew.rafe: Rafe breaks his sword levering up lids.} {crew.ilse: Ilse writes to the families, each in its own language.} {crew.ozzie: Ozzie gives up looking ahead.}"
      - if: favour == 'barge'
        text: The doctors tell {newcomer} that without the extra cold it would have been hundreds more. Some of those hundreds write, every year.
      - if: favour == 'self'
        text: A telegram comes for {newcomer} from row sixty, with wonderful news. {newcomer.They} cannot bring {newcomer.themself} to answer it.
      - if: newcomer_2.here or (newcomer.here and favour == 'unasked')
        text: "{crew.names} {crew.size: is|are} cleared by the inquiry, and {crew.size: attends|attend} all of the funerals."
      - Oake rings in the morning. He asks, quietly, whether you are all right.
