# An engine that plays the leftmost free column of a board with six rows, or else its argument, if
# it has one. It lists the options that other boards need.
while read -r request rest; do
    case $request in
    ugi)
        echo 'option name Columns type spin default 7 min 4 max 10'
        echo 'option name Rows type spin default 6 min 4 max 10'
        echo 'option name Connect type spin default 4 min 3 max 6'
        echo ugiok
        ;;
    isready) echo readyok ;;
    position) moves=${rest#startpos} && moves=${moves#' moves'} ;;
    go)
        for column in a b c d e f g h i j; do
            case $moves in *$column*$column*$column*$column*$column*$column*) ;; *) break ;; esac
        done
        echo "bestmove ${1:-$column}"
        ;;
    quit) exit ;;
    esac
done
