"""Draws the Japan board: `python -m tools.maps.japan`.

Every prefecture is large enough to write in, and touches the ones that it touches on land.
"""

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import Geometry
from dicetrip.rules.boards import Shipping
from tools.maps.board import areas_in, drawn_borders, ship, with_label
from tools.maps.grid import read_line, read_outlines

RADIUS, TAG_SIZE = 18, 12
# Each one's name and outline, in the order of their official numbers.
PREFECTURES = {
    "HK": ("Hokkaido", "107,1 109,1 112,4 118,4 120,2 121,3 121,5 123,7 120,10 117,10 114,13"
           " 112,11 106,11 105,12 106,13 105,14 102,14 102,11 101,10 101,9 103,7 105,7 107,5"),
    "AO": ("Aomori", "101,20 104,17 106,17 107,18 109,18 109,16 112,16 114,18 114,21 116,23"
           " 116,25 101,25"),
    "IW": ("Iwate", "109,25 116,25 118,27 118,31 116,33 109,33"),
    "MG": ("Miyagi", "107,33 116,33 116,36 114,38 114,41 107,41"),
    "AK": ("Akita", "101,25 109,25 109,33 101,33 101,29 100,28 100,27 101,26"),
    "YG": ("Yamagata", "101,33 107,33 107,41 100,41 100,37 99,36 99,35"),
    "FS": ("Fukushima", "100,41 114,41 115,42 115,47.5 98,47.5 98,43"),
    "IB": ("Ibaraki", "108.5,47.5 115,47.5 115,57 116,58 108.5,58"),
    "TG": ("Tochigi", "101,47.5 108.5,47.5 108.5,55 101,55"),
    "GU": ("Gunma", "93,47.5 101,47.5 101,55 93,55"),
    "ST": ("Saitama", "93,55 108.5,55 108.5,61.5 93,61.5"),
    "CB": ("Chiba", "108.5,58 116,58 118,60 118,62 116,64 116,71 112,75 109,75 109,70 110.5,68.5"
           " 110.5,67.5 108.5,65.5"),
    "TK": ("Tokyo", "97,61.5 108.5,61.5 108.5,65.5 106,68 97,68"),
    "KN": ("Kanagawa", "97,68 106,68 106,76 105,76 104,75 97,75"),
    "NI": ("Niigata", "99,36 100,37 100,41 98,43 98,47.5 84,47.5 84,45 86,43 87,43 90,40 93,40"
           " 97,36 | 88,36 90,34 91,34 91,36 89,38 88,38"),
    "TY": ("Toyama", "77,45 83,45 84,45 84,53 77,53"),
    "IS": ("Ishikawa", "70,46 73,43 73,41 76,38 79,38 79,40 77,42 77,53 70,53"),
    "FI": ("Fukui", "70,46 70,53 74,53 72,55 72,56.5 59,56.5 59,54 60,53 62,53 63,52 63,50 67,46"),
    "YN": ("Yamanashi", "89,60 91,58 93,58 93,61.5 97,61.5 97,70 89,70"),
    "NA": ("Nagano", "84,47.5 93,47.5 93,58 91,58 89,60 89,66 85,66 83,68 81,66 81,56 84,53"),
    "GI": ("Gifu", "74,53 84,53 81,56 81,66 72,66 72,55"),
    "SZ": ("Shizuoka", "85,66 89,66 89,70 97,70 97,77 95,79 93,77 93,75 91,75 89,77 81,77 81,70"),
    "AI": ("Aichi", "72,66 81,66 83,68 81,70 81,75 77,75 75,73 75,70 74,69 72,69"),
    "ME": ("Mie", "65.5,64 72,64 72,72 73.5,73.5 73.5,74.5 72,76 68.5,76 65.5,79"),
    "SI": ("Shiga", "65.5,56.5 72,56.5 72,64 65.5,64"),
    "KY": ("Kyoto", "54,50 55,49 57,49 57,52 59,54 59,56.5 65.5,56.5 65.5,66 59.5,66 59.5,63.5"
           " 56,63.5 56,58 54,56"),
    "OS": ("Osaka", "56,63.5 59.5,63.5 59.5,72.5 53,72.5 53,66.5 53.5,66"),
    "HG": ("Hyogo", "47,48 52,48 54,50 54,56 56,58 56,63.5 53.5,66 53.5,64 51.5,62 48,62 47,61"),
    "NR": ("Nara", "59.5,66 65.5,66 65.5,73.5 60.5,73.5 59.5,72.5"),
    "WK": ("Wakayama", "53,72.5 59.5,72.5 60.5,73.5 65.5,73.5 65.5,79 55,79 53,77"),
    "TT": ("Tottori", "37,46 45,46 47,48 47,53.5 39.5,53.5 39.5,52 37,52"),
    "SM": ("Shimane", "25,49 29,45 32,45 33,44 35,44 37,46 37,52 31,52 29.5,53.5"
           " | 36,40 37,39 38,39 39,40 38,41 37,41"),
    "OY": ("Okayama", "39.5,53.5 47,53.5 47,61 39.5,61"),
    "HS": ("Hiroshima", "31,52 39.5,52 39.5,61 32.5,61 29.5,58 29.5,53.5"),
    "YC": ("Yamaguchi", "20,50 21,49 25,49 29.5,53.5 29.5,58 28,59.5 26,57.5 21,57.5 20,56.5"),
    "TS": ("Tokushima", "40,70.5 49,70.5 50.5,72 50.5,75 47.5,78 42.5,78 42.5,75 40,72.5"),
    "KG": ("Kagawa", "40,65 41.5,63.5 46,63.5 49,66.5 49,70.5 40,70.5"),
    "EH": ("Ehime", "27.5,69.5 33,64 35,64 36,65 40,65 40,72.5 32,72.5 29,75.5 29,71"),
    "KO": ("Kochi", "32,72.5 40,72.5 42.5,75 42.5,78 41.5,79 29,79 29,75.5"),
    "FO": ("Fukuoka", "10,55 12,53 16,53 17,54 17,58 19,60 17,62 10,62"),
    "SA": ("Saga", "3.5,56 4.5,55 10,55 10,62 8,62 7,63 3.5,63"),
    "NS": ("Nagasaki", "1,58.5 3.5,56 3.5,63 7,63 8,64 8,70 6,72 3,72 1,70"
           " | 3,49 5,47 6,47 6,49 4,51 3,51"),
    "KM": ("Kumamoto", "11,62 17,62 17,70.5 10,70.5 10,65 11,64"),
    "OT": ("Oita", "19,60 22,60 23,61 23,62 25,64 25,68 17,68 17,62"),
    "MZ": ("Miyazaki", "17,68 25,68 24,69 24,74.5 20,78.5 17,75.5"),
    "KS": ("Kagoshima", "10,70.5 17,70.5 17,75.5 20,78.5 19.5,79 16,79 15,78 14,79 9,79 9,71.5"),
    "OK": ("Okinawa", "11,21 16,16 18,16 21,13 23,13 23,16 19,20 19,22 16,25 14,25 13,26 11,26"
           " | 5,27 6,26 8,26 8,27 7,28 5,28"),
}  # fmt: skip
REGIONS = {
    "blue": "HK AO IW MG AK YG FS NI",
    "red": "IB TG GU ST CB TK KN YN",
    "green": "TY IS FI NA GI SZ AI",
    "purple": "ME SI KY OS HG NR WK TS",
    "yellow": "TT SM OY HS YC KG EH KO",
    "orange": "FO SA NS KM OT MZ KS OK",
}
# The tunnels and bridges between the four main islands.
LINKS = {
    ("AO", "HK"): "104.5,14 104.5,17",
    ("FO", "YC"): "17,55 20,55",
    ("EH", "HS"): "34,61 34,64",
    ("KG", "OY"): "43.5,61 43.5,63.5",
    ("HG", "TS"): "51,62 51,69 49.5,71",
}


def main() -> None:
    outlines = read_outlines({code: outline for code, (_, outline) in PREFECTURES.items()})
    geometry = Geometry(
        {code: with_label(rings, RADIUS, TAG_SIZE) for code, rings in outlines.items()},
        links=[*map(read_line, LINKS.values())],
        dividers=[read_line("2,32 20,32 28,24 28,8")],
        waves=((330, 260), (420, 300), (560, 250), (660, 170), (610, 60), (950, 420), (930, 610)),
        compass=(470, 170),
        plate=(260, 16),
        score=(260, 16),
        tag_size=TAG_SIZE,
        blocky=True,
        start="GI",
    )
    areas = areas_in(REGIONS, {code: name for code, (name, _) in PREFECTURES.items()})
    board = make_board("Japan", areas, {*drawn_borders(geometry), *LINKS}, geometry, "prefecture")
    description = "The 47 prefectures. A dashed line is a border too."
    ship(6, board, Shipping("japan", "Japan board", description, 3), "Dicetrip's own drawing.")


if __name__ == "__main__":
    main()
