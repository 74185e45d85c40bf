endings:
  well_used:
    title: The Tale Not Ended
    text:
      - '"It is not finished," said the King. "I cannot eat it before it is finished. Come again at this moon next year, and see that you have something to tell."'
      - So up you came through the black, and the green, and the brown, and it was morning.
      - if: price == 'maren'
        text: A woman in a leather apron took you home, and you thought it kind of her. That winter she laid her forehead to your breast. "That's not your own," she said, and she set about it all again from the beginning.
      - if: price == 'friend'
        text: There was {friend_name}, wet through and weeping for joy, and you asked civilly who it might be. Every year after there came a gift to your door, and you never could think why.
      - if: price == 'shame'
        text: You slept sound ever after. But there was nobody living now who was sorry about {witness}, and folk said you had grown a hard, bright look, like a pike.
      - if: price == 'home'
        text: An old woman on the bank asked if you had brought it back. You said that she must be thinking of someone else, and you asked her the name of the village.
      - if: price == 'nothing'
        text: You had the whole of your life with you, and he lay below and wondered who it was that came in at the door.
      - &quits
        if: friend != 'nobody' and price != 'friend' and price != 'hands' and price != 'name' and price != 'land'
        text: >-
          {second == 'friend' or rope_used: "That's my pull," said {friend_name}, wringing wet, "and now it is your turn again."|The
          rope had not been needed. "Then I owe you a pull yet," said {friend_name}, and came every harvest to ask if you wanted it.}
      - &kept_faith
        if: price != 'home' and price != 'name' and price != 'land'
        text: >-
          {gave_keepsake: "Did you bring it back?" said your mother, and you shook your head. She took your face between her hands. "This will do," she said.|As
          for what your mother lent you, you had it on her table before it was dry, and she said, "I knew you would."}
      - &hearth
        if: wed and price != 'maren' and price != 'name' and price != 'land' and price != 'warmth'
        text: >-
          You ate the second loaf on the road home, every crumb. And that night Maren laid her forehead to your breast,
          and kept it there till morning.
          {daughter == 'kept_dry': Then you went out and took the stone off the well, and told Linnet why it had been there.}
      - &stood_by
        if: second != 'nobody' and second != 'friend' and not (second == 'wick' and surety == 'brother' and price == 'whole')
        text: >-
          {second == 'maren': Maren never heard another bell. She cast them still, and tried them with her forehead, and they say those were her best.}
          {second == 'tib': Tib Garland never spoke again. She worked the ferry to the end of her days, and held her head like a queen.}
          {second == 'mother': Your mother had the one winter, and she was cold all through it. She went with the thaw, and never said that she grudged it.}
          {second == 'wick': When Wick went to his hives they rose up and left him, all nine. He kept the skeps mended, in case.}
      - &egg
        if: tib_left == 'bound' and price != 'name' and price != 'home'
        text: Every Sunday there was an egg left for you, until the Sunday when there was not. They buried Tib Garland in a child's coffin.
      - &years_short
        if: gave_years
        text: Your hair was white from that night, and you had ten years the fewer, and you never sat down to wait for anything again.
      - &errand_run
        if: has_errand and price != 'land'
        text: You went to Karse, and found a woman with two plates on the hob, and you told Annis to eat hers. She stood a while, and then she ate it.
      - &girl_freed
        if: two_debts and price != 'girl'
        text: And at Sallow feast there was a goose-girl who danced the soles off her shoes, with an old dog barking round her.
      - &drowned_rest
        if: amended == 'on_your_knees' and price != 'shame'
        text: The wrong that you cried on the weir was never seen there again. There are kingcups where you knelt.
      - if: daughter == 'swims'
        text: Linnet rowed you to the weir every year, and waited, and when you grew too old she learned the tale herself.
      - Every year you went down, and every year you came up, for you took good care to do something worth the telling. And that is why fen folk never finish a story.
      - verse: |
          *In and out and round about,
            and his it is, and his;
          but he must wait another year
            to hear what the ending is.*

  renewed:
    title: Ninety-Nine Years
    text:
      - So it was written again, for ninety-nine years and with no pledge, and you stood over the tally-woman until she had put in the day. The King set his teeth in it for a seal.
      - if: price == 'silver'
        text: From then on, any coin that you were given was wet by night and gone by morning. You begged from door to door, in all weathers, and you breathed as deep as any lord.
      - if: price == 'winters'
        text: Every year at the first ice you walked down to the weir and took off your shoes. You never would say how the winters were spent. But nobody ever loved April as you did.
      - if: price == 'eels'
        text: Sallow had lived on eels since there was a Sallow. Now they lay thick in the dykes and laughed, and the children ate turnips, and folk crossed the drove when they saw you coming.
      - if: price == 'nothing'
        text: And not a farthing of rent did he get, nor so much as a worm.
      - if: tib_left == 'reading'
        text: Tib laid the writing in the widow's chest, for the next who should need it, and set a trap for the mice.
      - *quits
      - *kept_faith
      - *hearth
      - *stood_by
      - *egg
      - *years_short
      - *errand_run
      - *girl_freed
      - *drowned_rest
      - He has the day by heart, and he lies under the sill and counts toward it. So if ever you borrow, see it written.
      - verse: |
          *In and out and round about,
            by seal and hand and sign,
          the Eel King he may gnash his teeth
            for ninety years and nine.*

  cheated:
    title: The False Notch
    text:
      - So the debt was struck out, and you went up the stair, and you did not run until you were over the second dyke.
      - if: surety == 'finger'
        text: He sent your finger after you, in a bed of cress. It was still nine years old.
      - if: price == 'tallywoman'
        text: There is a new hand keeps the book now. But on still nights there is a sound under the weir like a pen scratching, and that is what is left of the old one, writing *I did not, I did not*.
      - if: price == 'girl'
        text: The geese came home by themselves that evening. The dog stayed on the bank.
      - if: price == 'name'
        text: You knocked at your mother's door, and she gave you bread, as she would to any stranger, and asked if you had met her child on the road. You were made welcome in many places after, and always for the first time.
      - if: price == 'name' and wed
        text: Maren let you her spare room. She could not think why she had baked two loaves that day, nor for whom.
      - if: price == 'nothing'
        text: You had your name and you had your breath, and nobody was the worse for it but the King.
      - *quits
      - *kept_faith
      - *hearth
      - *stood_by
      - *egg
      - *years_short
      - *errand_run
      - *girl_freed
      - *drowned_rest
      - if: passenger == 'rowed'
        text: You sent word to a man on a dry rock that his stick was a good one.
      - You built on the highest ground that you could find, and never crossed a bridge again. For he is slow, but he goes over it and over it, and one night he will come to that Friday.
      - verse: |
          *In and out and round about,
            and whose it is, who knows?
          But bar the door and hold it still
            whenever the wet wind blows.*

  no_king:
    title: No King in Sallow
    text:
      - So the Eel King died, that was old when the fen was sea. And every stick in the tally house split from end to end, and all over the world folk sat up in their beds and drew a second breath.
      - if: price == 'arm'
        text: They pulled you out by the arm that you had left. You could feel the other to your dying day, down in the cold, with its fist shut.
      - if: price == 'hands'
        text: The rope had to be cut out of those two hands, and {friend_name} never held a spoon again. So you held it, every day, and that was a pull for a pull.
      - if: price == 'weir'
        text: The river went through Sallow as high as the eaves, and took the mill, and the turf stacks, and the winter's corn. They built again, in time. They did not ask you to help.
      - if: price == 'nothing'
        text: You walked out at sunrise, whole, with his crown over your arm, and the smith got nine hundred hooks from it.
      - if: left_one_drowning
        text: All that he had kept went free. You saw the drowned go by toward the sea, and there was one that you had left in the water, who looked at you, and at last looked away.
      - if: surety == 'brother'
        text: Nothing followed Wick along the dykes any more.
      - *quits
      - *kept_faith
      - *hearth
      - *stood_by
      - *egg
      - *years_short
      - *errand_run
      - *girl_freed
      - The next summer a boy fell in at the old sill. Down he went through the brown water, and down through the green water, and down into the black. And there was nobody there to lend him anything.
      - verse: |
          *In and out and round about,
            and yours it is, your own;
          and who falls in at Sallow now
            must sink or swim alone.*

  crowned:
    title: The Crown of Hooks
    text:
      - So the river was yours, from the spring to the sea, and you felt every foot that stepped in it. The old King went off up a ditch, and a heron had him.
      - if: price == 'land'
        text: You never came up. You grew long, and you grew cold, and you fed the river on yourself, and in your time it drowned nobody. Your mother came to the sill and asked if you had brought it back, and you could only stir the weed.
      - if: price == 'children'
        text: You went about on land as before, though your boots were never dry. And in June a boy fell off the weir, and you were there before he touched the bottom, and you heard yourself ask what he would pledge.
      - if: price == 'warmth'
        text: You went home, and you did all that was right, and the river drowned nobody. But those who had loved you would look in your face sometimes, as one looks down a well.
      - if: price == 'nothing'
        text: You hung the crown on a willow and ruled bareheaded. The river grew thin and clear and mannerly, and set down gently whatever fell in.
      - if: wed and price == 'land'
        text: Maren cast a bell that would sound under water, and she rang it every night at supper time.
      - if: left_one_drowning
        text: The first thing you did was to open the pens where he kept the drowned. You knew one of them, and you held the gate.
      - *quits
      - *kept_faith
      - *hearth
      - *stood_by
      - *egg
      - *years_short
      - *errand_run
      - *girl_freed
      - That is who is under Sallow weir now. So when you go by, say good evening.
      - verse: |
          *In and out and round about,
            the old King's dead and gone;
          but there's an eye beneath the sill,
            and still the stream runs on.*

  forfeit:
    title: The Pledge
    text:
      - if: surety == 'brother' and price != 'shared'
        text: Wick came to your voice, as he always had. The King set you on the bank, and there were Wick's boots, side by side, and nobody to hold them. Somebody had to tell the bees, and it was you.
      - if: surety == 'brother' and price == 'shared'
        text: Wick was an old man by morning, and so were you old. He never asked why. You sat on the one bench for the few summers that were left, and he gave you the sunny end.
      - if: surety == 'mill' and price != 'shared'
        text: The mill went down with the wheel still turning, and the miller and his wife and the boy asleep in it. By the second winter there was no smoke in Sallow. You can hear it grinding yet, if you put your ear to the bank.
      - if: surety == 'mill' and price == 'shared'
        text: You beat on the door with an old, spotted fist, and they all got out in their shifts and saw it go under. They lived. But there was no more bread in Sallow, and one by one they took the road.
      - if: forgiven
        text: They had all come down to the bank for your sake. They had held up their lanterns to light you out, and they had cheered.
      - if: friend != 'nobody'
        text: You never saw {friend_name} again.
      - if: two_debts
        text: He took both pledges. The goose-girl went up and down the bank for a week, whistling.
      - '"Did you bring it back?" said your mother, and then she saw your face, and she never asked you anything again.'
      - *stood_by
      - So the breath was your own, bought and paid for. And it went in, and it went out, and you felt it every time.
      - verse: |
          *In and out and round about,
            and yours it is to keep;
          and all night long it says a name,
            and will not let you sleep.*

  called_in:
    title: Called Home
    text:
      - He rolled it on his tongue, all the years of it, and found the places where it had caught. "Paid," said the King. And the pledge was struck out, and the bailiffs moved up along the chain to make room.
      - if: price == 'word'
        text: "That night {wed: Maren|your mother} was filling the kettle, and the water said three words. She never told what they were. She kept that kettle full till the day she died."
      - if: price == 'memory'
        text: The other three do not know who they were, but you know. When you are sent for a debtor you go slowly, and give them time to finish what they are doing.
      - if: price == 'ransom'
        text: And on the far bank a goose-girl drew a second breath, and a third, and began to run, with an old dog after her.
      - if: price == 'release'
        text: But the one you had left in the water came ashore at last, and was found, and lies in dry ground with a name over it.
      - if: price != 'memory'
        text: By morning you had forgotten your name, and by the next moon your face.
      - if: two_debts and price != 'ransom'
        text: One breath pays one debt. The goose-girl's went back on her own page, and when her time came it was you that was sent.
      - if: friend != 'nobody'
        text: They say that {friend_name} stayed three days on the bank, calling.
      - if: wed
        text: They found the second loaf on the bank, the one for the way home. And at every dark of the moon Maren found wet footprints, that came as far as her door and turned back.
      - if: has_errand
        text: It was six years before the work took you to Karse. You did not know why you stopped at that house, or why you wrote on the step with your wet finger, *Eat yours*.
      - if: not gave_keepsake
        text: But one morning your mother opened her door, and there on the stone lay the thing she had lent you, with weed on it. You had brought it back.
      - *stood_by
      - So there are four sets of footprints on Sallow weir now. Go and count them, if you doubt me, but go by day.
      - verse: |
          *In and out and round about,
            and out, and in no more;
          and the water goes over Sallow weir
            the same as it went before.*

  crew_lost:
    title: The Broken Line
    text:
      - And there you died, on a common day, with the breath still in you and nobody by to take it. It went up into the air and was lost. And under Sallow weir the line came slack, and the King screamed so that the church bell hummed.
      - if: surety == 'brother'
        text: That evening your brother Wick thought he heard you calling, and he put down his spoon and went out to the river.
      - if: surety == 'mill'
        text: That evening the mill wheel stopped, and turned three times backward, and the mill went down into the pool.
      - if: surety == 'finger'
        text: He had nothing for his loan but one small finger, and he has it yet.
      - Your mother kept a place clear on the table for what she had lent you. And it is a short tale, but some are.
      - verse: |
          *In and out and round about,
            and snap, and there's an end.
          So never borrow of the deep,
            whatever it may lend.*
