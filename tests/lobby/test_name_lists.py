import pytest

from lobby.name_lists import read_list

PAIRS = [["Ana", "Zé"], ["Bia", "Caio"]]


def read(text, in_pairs=True):
    return [row.names for row in read_list(text, in_pairs) if row.names and not row.is_doubtful]


@pytest.mark.parametrize(
    "text",
    [
        "Ana e Zé\nBia E Caio",
        "Ana / Zé\r\n\r\nBia/Caio\r\n",
        "Ana & Zé\nBia + Caio",
        "Ana - Zé\nBia, Caio",
        "1. Ana e Zé\n2) Bia e Caio\n3.\n4 -",
        "01 - Ana e Zé\n2º Bia e Caio",
        "1️⃣ Ana e Zé ✅\n2️⃣ *Bia* e _Caio_ 🙏🏽",
        "Dupla 1: Ana e Zé\n2ª dupla - Bia e Caio",
        "Ana e Zé - pago\nBia c/ Caio (chegam tarde)",
        "Ana e Zé\tchegam tarde\nBia x Caio ok",
        "Buraco de quinta\nAna-Zé\nBia - Caio - PAGO",
        "Nome,Parceiro\nAna,Zé\nBia,Caio",
        "Nº\tJogador 1\tJogador 2\tClube\n1\tAna\tZé\tPinheiros\n2\tBia\tCaio\tPaulistano",
        "Ana\tZé\tSim\nBia\tCaio\tNão",
        "Inscritos de março\nNome,Parceiro,Clube\nAna,Zé,Pinheiros\nBia,Caio,Paulistano",
        "• Ana e Zé\n* Bia e Caio",
        "*Torneio de quinta* 🃏\n19h, no clube\n\n1. \u2060Ana e Zé\n2. \u2060Bia e Caio",
        "Duplas de hoje:\nAna e Zé\nBia e Caio",
        "[12/03/2026, 19:02:11] Rui: Ana e Zé\n12/03/2026 19:03 - Dona Eva: Bia e Caio",
        "[19:02, 12/03/2026] +55 11 91234-5678: 1. Ana e Zé\n2. Bia e Caio",
        "Ana\tZé\nBia\tCaio\t\t",
        "\ufeffNº\tJogador 1\tJogador 2\n1\tAna\tZé\n2\tBia\tCaio",
        'Nome;Parceiro;Telefone\n"Ana";"Zé";(11) 91234-5678\nBia;Caio;bia@example.org',
        "Ana\u00a0e\u00a0Ze\u0301\nBia   e Caio",
    ],
)
def test_pairs_as_people_write_them(text):
    assert read(text) == PAIRS


def test_a_sign_outranks_the_e_of_a_surname():
    assert read("Ana Costa e Silva / Zé") == [["Ana Costa e Silva", "Zé"]]


def test_among_single_names_only_a_plain_pair_is_two():
    names = read("João Costa e Silva\nAna e Zé\nMaria-José\nD’Ávila\nRui 2", in_pairs=False)
    assert names == [["João Costa e Silva"], ["Ana", "Zé"], ["Maria-José"], ["D’Ávila"], ["Rui 2"]]


def test_a_column_of_surnames_is_not_a_column_of_partners():
    text = "Cognome\tNome\tCognome\tNome\nRossi\tAnna\tBianchi\tBeppe"
    assert read(text) == [["Rossi Anna", "Bianchi Beppe"]]


def test_a_latecomer_under_a_numbered_list_is_read_and_its_title_is_shown_as_passed_over():
    rows = read_list("Quinta\n1. Ana\n2. Bia\nCaio", in_pairs=False)
    assert [row.names for row in rows] == [[], ["Ana"], ["Bia"], ["Caio"]]


def test_names_that_look_like_something_else_are_kept():
    assert read("Noé\nNoa\nNê\nD´Ávila\nBia e ?\nCaio e") == [
        ["Noé"],
        ["Noa"],
        ["Nê"],
        ["D’Ávila"],
        ["Bia"],
        ["Caio"],
    ]
    assert read("Nome\tSobrenome\tNome\tSobrenome\nAna\t\tZé\tSilva") == [["Ana", "Zé Silva"]]


def test_what_may_not_be_an_entry_is_doubted():
    text = "1. Ana e Zé\n2. ~Bia e Caio~\nPix: 11 98765-4321 Cida\nCi vediamo!\n"
    text += "Lista de espera\n1. Rui e Eva"
    assert [row.is_doubtful for row in read_list(text, True) if row.names] == [False] + [True] * 4
