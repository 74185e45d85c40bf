endings:
  clean_away:
    title: Never Robbed
    text:
      - |
        Hyper-Rail One arrives at 16.40. By the next morning the posters have been changed, by hand, to
        NEVER LATE, with a strip of fresh paper where the other half used to be. Zuzu steals one for the galley.
      - if: burned
        text: Four hundred people get off at Mars Central, ask to see what they signed, and keep walking.
      - if: promised and not burned
        text: Yeva Marsh starts in Number Six pit on Monday. She had not been counting on you, and it annoys her how long she watched the door.
      - if: marshal_quit
        text: A postcard comes from a man who has opened a lamp shop. He says that he breaks one whenever he likes.
      - if: captured > 0
        text: You set aside a share for whoever is not there to collect it. Some months you hardly borrow from it at all.
      - if: motive == 'porch'
        text: You buy the place with the porch. The bucket is the wrong colour, and you find that you can bear it.
      - if: motive == 'grudge'
        text: You post her the spacesuit, second class, without enough stamps.
      - &stamp
        if: spare_sent
        text: Spare Pargeter has gone straight, behind a post office counter. He sends you every new stamp, with a note on the perforations.
      - &grudge
        if: ma_left == 'beaten'
        text: At Christmas there is a parcel from Ma Pargeter. It is a knitted noose, in your size.
      - A bill for the fare follows you round the system for years. You have it framed.

  small_change:
    title: Expenses
    text:
      - |
        You have been through Hyper-Rail One from end to end and got off again, which nobody else can say.
        Lom points out that nobody else has tried saying it to a grocer.
      - if: burned
        text: |
          In the spring a parcel comes from Mars with no letter in it. It is a jar of beans. Another
          comes the next month, from a different address, and it dawns on you that there are four hundred of them.
      - if: captured > 0
        text: There is also somebody to get out of a mine.
      - if: motive == 'porch'
        text: You buy the bucket.
      - if: motive == 'poster'
        text: The posters now say NEVER ROBBED TO SPEAK OF. You take people to see them.
      - if: ma_left == 'richer'
        text: The papers give the robbery to the Pargeters, who have bought a hotel.
      - *stamp
      - *grudge
      - Zuzu turns over her crossword and starts drawing a train on the back. "It comes through again Friday," she says.

  free_towns:
    title: The Branch Line
    text:
      - |
        Steerage drops behind, takes the points at a speed that empties every shelf, and rolls down the spur
        with its windows glowing. Yeva is feeding the stove from the tin box, and reading out each name as it goes in.

        The car stops in the middle of a red plain, and since nobody can move it, that is where the town
        is. They name a street after you. It is the one with the drain, but Yeva says that it is an important street.
      - if: police_thinned
        text: Somebody remembers to let the policemen off their shelf. Most of them stay.
      - if: has.cow
        text: Clementine is elected to the council twice.
      - if: marshal_quit
        text: The Marshal is offered his old job and asks if there is anything in gardening.
      - if: captured > 0
        text: The town's first act is to start a jar for buying back your crew. It is filling.

  on_time:
    title: By Arrangement
    text:
      - |
        The launch drops clear at 16.31. Through its back window you watch Hyper-Rail One slide into Mars
        Central and stop, as the big hand moves, with its record whole. There was no robbery. The accounts
        show forty thousand dollars for advice on cords.

        Every New Year you get a company calendar. There is no message, but she has always found your new address.
      - if: promised
        text: The picture for March is Number Six pit. You know one of the faces, and you leave it on February until April.
      - if: captured > 0
        text: You asked for her prisoners to be thrown in. She said that they were a separate department.
      - *stamp
      - *grudge

  late:
    title: 16.41
    text:
      - |
        She gets it moving again in under a minute, which engineers still talk about. It is not enough.
        Hyper-Rail One comes into Mars Central at 16.41, and three men from the bank are on the platform
        with a pot of paint. In the confusion you leave by the front door, and a porter calls you a cab.

        The receivers void every contract that the railway held. Mrs Crake now runs the miniature train at
        a zoo on Deimos. The children are terrified, and it has never been late.
      - if: motive == 'grudge'
        text: You go once, and buy a half return, and she knows you. It is not as good as you had thought it would be, so you go round again.
      - if: captured > 0
        text: The company's prisoners are let out with the rest, and want to know what kept you.
      - if: has.cow
        text: Nobody ever comes for Clementine. You learn to milk.
      - *stamp
      - *grudge

  square:
    title: Lot 114
    text:
      - |
        You bid in a false moustache against a gravel company, and win by two dollars. Mrs Crake
        counts her own money back into her own safe and gives you a receipt.

        Outside, Lot 114 stands blinking in the daylight, dressed in paper, and asks how much the job cleared in the end.
        You say that you'll go into it over dinner. Zuzu pays for the dinner.

  new_management:
    title: New Management
    text:
      - |
        It is more money than you have ever seen, and it spends just like the other kind. You buy a house on
        Titan with a gravel drive. The gravel is from Vesta; it says so on the sacks.
      - if: promised
        text: |
          One day a stone turns up in it with writing scratched on one side. *Are you any use?* You have the
          drive paved.
      - if: captured > 0
        text: You could buy your crew out of the mines now, many times over. It is on a list.
      - Zuzu has stopped answering. You hear that she is flying for a new crew, and that they are asking about your locks.

  hard_labour:
    title: Ten Years, Plus Breakages
    text:
      - |
        The trial is held on the platform and takes four minutes. Mrs Crake charges you the single fare
        from Lagrange Junction, with interest, and hands you a pen.
      - if: promised
        text: In Number Six pit, the woman on the next shovel is Yeva Marsh. "No use, then," she says, and shows you where they have started the tunnel.
      - if: not promised
        text: Number Six pit is run by the last crew who tried it. They want to hear how far you got, and they have some thoughts about next time.

  crew_lost:
    title: Bonded Freight
    text: |
      You come round in a crate, with air holes and a docket. Through the slats you can hear Mrs Crake
      arguing with a porter over whether you count as passengers or goods. Goods is dearer.

      The train arrives at 16.40.
