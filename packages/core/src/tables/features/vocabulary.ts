// What the names of columns say about them, in the languages that spreadsheets are most often kept in.

/** `CustomerID` and `customer_id` both become "customer id", and `N° Société` "no societe". */
export const wordsOf = (name: string): string =>
  name
    .replace(/\bn\.? ?[°º]|#/gi, ' no ')
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

const oneOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ?')})`;
const anywhere = (words: string) => new RegExp(`(?:^| )${oneOf(words)}(?: |$)`);

/** Things that are numbered. */
const ENTITY = oneOf(`
  cust customer client user member account acct order invoice ticket transaction policy card product item row record
  patient subject participant respondent sample employee emp student store passenger roll serial registration
  kunden? artikel personal auftrags? bestell rechnungs? mitglieds? konto proband lfd klant kund klienta?
  cliente pedido factura cuenta socio alumno aluno paciente commande facture compte dossier etudiant ordine`);
const NUMBER = oneOf('no nr num nro numero numer number cislo');
const CODE = oneOf(`
  id_\\d? uuid guid identifier identifiant identificador identificativo ид rownames? unnamed_0 index_level_\\d
  zip zip_code post(?:al)?_code plz postleitzahl cep fips geoid ssn cpf cnpj dni nif siret siren pesel инн снилс
  sku isbn ean upc gtin barcode matricul[ae] matricola артикул`);
const CODE_OF = oneOf('codigo codice cod kod код номер');

/** Names under which whole numbers identify something. */
export const ID_NAME = new RegExp(
  [
    `(?:^| )(?:${CODE}|(?<!of )code|${CODE_OF}|numarası|${ENTITY} ?(?:id|key|ref|${NUMBER}))$`,
    `^(?:${NUMBER}|code) (?:d[eo]l? |di |d )?${ENTITY}$|^code postal$|^(?:${CODE_OF}|identifiant) `,
    '(?:nummer|kennung|番号|コード|编号|編號|代码|学号|工号|单号|번호|코드|학번|[^ -ɏ]id)$',
  ].join('|'),
);
/** Names that mark an identifier only when no value repeats. */
export const SERIAL_NAME = new RegExp(
  `^(?:|index|indice|idx|obs|case|ref|lp|序号|[psu]id|${ENTITY})$|(?:^| )(?:${NUMBER}|key)$|nr$|^${NUMBER} (?!of |.*s$)`,
);
/** Those who may have many rows each. With two values, such a column is a yes or no. */
export const OWNER_NAME =
  /^(?:subject|patient|participant|respondent|customer|client|user|employee|invoice|store)$/;
export const PHONE_NAME =
  /phone|tele?fon|телефон|電話|电话|전화|\b(?:tel|mobile?|movil|cell|celular|handy|whatsapp|fax|msisdn)\b/;
/** Names of quantities, whose values may look like anything. */
export const QUANTITY_NAME = anywhere(`
  age dose size length width height weight depth distance area count score price amount temp temperature value total
  revenue sales income salary cost assets profit budget volume population gdp bytes views cap x y z
  umsatz preis betrag wert einwohner prix montant precio importe valor ingresos цена сумма`);
export const TIME_NAME =
  /(?<!to )date$|^date|datum|fecha|дата|日付|日期|\btime\b|timestamp|datetime|(?:^| )(?:at|on|ts|day|month|dob|epoch|created|updated|opened|joined|signup)$/;
export const YEAR_NAME = new RegExp(`^${oneOf('year yr jahr annee ano anno jaar rok год 年 年度 年份')}$`);
/** Names of categories, which files often give as numbers. */
export const CATEGORY_NAME = new RegExp(
  `^(?:\\S+ (?=type|category|status))?${oneOf(`
    channel region gender sex race ethnicity education marital marriage occupation country state city department
    species type category group status batch site geschlecht kanal gruppe kategorie sexe sexo genero canal categoria`)}$`,
);
/** What a survey records about its respondents beside their answers. */
export const RESPONDENT_NAME = anywhere(
  'age alter edad duration progress finished \\S*latitude \\S*longitude lastpage seed',
);
