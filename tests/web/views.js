// An address for each state of the pages that looks different.
export const VIEWS = {
  home: "",
  "mastermind-play": "mastermind?variant=classic&game=7&guesses=1122,1344,3526",
  "mastermind-review": "mastermind?game=7&guesses=1234,5678,1357&shown=true",
  "mastermind-crack": "mastermind?view=crack&variant=classic&clues=1123:2.1",
  "mastermind-duel": "mastermind?view=duel&game=7&guesses=1234,5678&clues=1234:2.1",
  "mastermind-assistant": "mastermind?view=assistant&variant=classic&clues=1122:2.1,1344:3.1",
  "mastermind-contradiction": "mastermind?view=assistant&clues=1234:0.0,5678:2.0",
  "mastermind-strategy": "mastermind?view=strategy&variant=classic",
  "mastermind-five-pegs": "mastermind?variant=super&game=7&guesses=11223,34455,66778",
  "mastermind-five-pegs-crack": "mastermind?view=crack&variant=super&clues=11223:2.1",
  "mastermind-five-pegs-duel":
    "mastermind?view=duel&variant=super&game=7&guesses=11223,34455&clues=11223:2.1",
  "mastermind-five-pegs-assistant":
    "mastermind?view=assistant&variant=super&clues=11223:2.1,34455:1.0&edit=1",
  "words-play": "mastermind?words=common&answers=marks&game=7&guesses=about,shine",
  "words-crack": "mastermind?view=crack&words=common&answers=marks&clues=about:0.0.1.0.0",
  "words-assistant": "mastermind?view=assistant&words=common&answers=marks&clues=about:0.0.1.0.0",
  "mastermind-marks": "mastermind?variant=classic&answers=marks&game=7&guesses=1122,1344,3526",
  "mastermind-puzzle":
    "mastermind?view=puzzle&pegs=3&symbols=10&repeats=false&puzzle=1&guesses=123" +
    "&pasted=Lock%0A682+1A0B%0A614+0A1B",
  "period5-play": "period5?circle=human&moves=d5d4,c2c1,c3c2&analysis=on",
  "period5-locked": "period5?circle=human&position=..os./...../...ss/...os/oc.o.+s+b1",
  "period5-review":
    "period5?circle=human&moves=a2a1,b1c1,b3b2,d3d1,c4a4&review=5&ply=1&line=c2a2&step=1",
  "period5-setup": "period5?view=setup&layout=.o.../s..../.sco./..s.o/...s.+s",
  "period5-puzzle": "period5?view=puzzle&position=.ssso/c...o/o..../....s/..o..+s+-&plies=3",
  "tempo-start": "tempo",
  "tempo-long-river": "tempo?river=40&setup=3,40",
  "tempo-play": "tempo?boat=5&places=free,8,caught,10&rolls=19&rolled=blue&bet=fish",
  "tempo-design": "tempo?view=design&setup=0000002200000",
  "tempo-sweep": "tempo?view=sweep",
  "game-board": "game?game=connect_four&for-yellow=human&moves=4%0A4%0A3&analysis=on",
  "game-review": "game?game=noughts_and_crosses&for-o=human&moves=1%0A2%0A5%0A3%0A9",
  "game-text": "game?game=pig&moves=roll%0A3",
  "game-caption": "game?game=shut_the_box&set=tiles=6&for-chance=human&moves=7",
  "game-own": "game?help=own",
  "bad-address": "game?game=pig&set=target=nonsense",
};
