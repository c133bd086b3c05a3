# An engine that knows only the released requests. It plays the leftmost free column, or else its
# argument, if it has one.
while read -r request rest; do
    case $request in
    ugi) echo 'id name leftmost' && echo ugiok ;;
    isready) echo readyok ;;
    position) moves=${rest#startpos} && moves=${moves#' moves'} ;;
    go)
        for column in a b c d e f g; do
            case $moves in *$column*$column*$column*$column*$column*$column*) ;; *) break ;; esac
        done
        echo 'info depth 1' && echo "bestmove ${1:-$column}"
        ;;
    quit) exit ;;
    esac
done
