endings:
  well_used:
    title: Well Used
    text:
      - You tell it in order, with the weather and what things cost. He wants to know what a hill is for. At some point the clerk comes to the door, and then the bailiffs.
      - if: wed
        text: He has you do Maren twice.
      - if: wronged
        text: You tell the bad part too, with the one you did it to standing there. Nobody says that it is all right.
      - |
        "But it isn't finished," says the King. "I can't take it like that. I should always wonder."

        You climb out at dawn, {actor.age} years old, with an appointment for the same night next year. You will need to
        have done something by then.
      - if: has_errand
        text: There is a hat shop in Karse, to begin with.
      - &girl_freed
        if: two_debts
        text: Below the ferry somebody is already swimming, badly, with a dog.

  renewed:
    title: Ninety-Nine Years
    text:
      - He reads the page, and then has the clerk read it. A long ripple goes down him and comes back.
      - if: has.precedent
        text: '"That *widow*," he says.'
      - |
        The new agreement takes until morning. It runs for ninety-nine years, without surety, at a rent of one bucket
        of worms. You make him put in the date.

        "You were a nicer child," he says, and signs with his face.
      - *girl_freed

  cheated:
    title: An Error in the Books
    text:
      - He sends for the records, and they do not agree with him. It has never happened before. He apologises, stiffly, and has you shown to the bank with the overpayment, in pearls the size of grit.
      - if: surety == 'finger'
        text: He even returns the finger. It is still nine years old.
      - *girl_freed
      - if: has_errand
        text: You go to Karse, and find the hat shop. She says, "Wednesdays," and has to sit down.
      - There will be an audit in a century or so. You take a house a long way from the river, and drink beer.

  no_king:
    title: No King in Sallow
    text:
      - It lasts until cockcrow and takes out most of the weir. When he stops, every stick in the counting house splits at once, and all over the world people sit up in bed and take a second breath.
      - if: surety == 'mill'
        text: The mill is safe, and has no water to turn it.
      - if: surety == 'brother'
        text: Wick says the ditches are very quiet now. He had got to like the company.
      - *girl_freed
      - Next summer a boy falls in at the old sill. He is under for some time, and nobody makes him an offer.

  crowned:
    title: Under New Management
    text:
      - The river hesitates, and then comes and stands behind you. Without it he is about four feet long. You let him keep the culvert.
      - if: wed
        text: Maren casts you a bell that can be heard under water, and rings it for meals.
      - if: two_debts
        text: Your first act is to strike out a girl and a dog. The clerk says that it will set a precedent.
      - You go about on land as before, though your boots are never dry, and you know of everything that falls in between the hills and the sea. In June it is a boy of seven. You find that you have already started on the terms.

  forfeit:
    title: The Surety
    text:
      - if: surety == 'brother'
        text: Wick goes out that evening to see to his bees, along the side of a ditch four inches deep. They find his hat.
      - if: surety == 'mill'
        text: The mill goes in the night, with the wheel still turning and the harvest inside. By the second winter nobody lives at Sallow.
      - if: forgiven
        text: They had all come down to the bank for you. They hold the lanterns up as you climb out, and ask how it went.
      - if: two_debts
        text: He takes both sureties. The girl goes up and down the towpath for a week, whistling.
      - The breath is yours outright. It is a good one, and lasts a very long time.

  called_in:
    title: Called In
    text:
      - He turns it over, and finds the places where it caught. "Thank you," he says. "That is in order." The surety is struck out, and nobody else will pay anything.
      - '"As it happens I am short of a bailiff. It is outdoor work, with travel, and there is a breath that goes with the post."'
      - if: wed
        text: You are allowed home at the new moon. Maren puts down sacking.
      - if: two_debts
        text: One breath settles one debt. The girl's goes back on her own page, and in time it will be you who is sent for her.
      - if: has_errand
        text: It is six years before the work takes you to Karse. You leave the message on the hat shop's step, in wet letters.
      - You take the end of the chain. The other three move up.

  crew_lost:
    title: A Bad Debt
    text:
      - It happens half way through the term, on an ordinary day, a long way from any water. You have time to think that he will be annoyed.
      - if: surety == 'brother'
        text: In Sallow, that evening, your brother Wick goes down to look at the river.
      - if: surety == 'mill'
        text: In Sallow, that evening, the mill wheel stops.
      - The Eel King rules a line under your page. He had been looking forward to hearing about it.
