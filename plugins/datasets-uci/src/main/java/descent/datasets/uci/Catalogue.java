package descent.datasets.uci;

import descent.api.BadInput;
import descent.api.Text;
import descent.datasets.uci.Selection.Complete;
import descent.datasets.uci.Selection.Every;
import descent.datasets.uci.Selection.Subset;
import descent.datasets.uci.Selection.TrainingPart;
import java.util.ArrayList;
import java.util.List;

/** The tasks, in the order of Wilson and Martinez's Table 1. {@link Layout} explains the marks on column names. */
final class Catalogue {
    private static final String LED_CREDIT = "L. Breiman, J. H. Friedman, R. A. Olshen and C. J. Stone (1984)";
    private static final String HEART = """
            age #sex #chest-pain blood-pressure cholesterol #blood-sugar #ecg max-heart-rate #angina oldpeak
            slope vessels #thal =class""";

    private static final List<Task> TASKS = List.of(
            new Task(
                    "bridges",
                    "Yoram Reich and Steven J. Fenves (1990)",
                    "-id #river location erected #purpose length lanes #clear-g #t-or-d #material #span #rel-l =type",
                    new Complete(),
                    new Remote(
                            "18/pittsburgh+bridges.zip",
                            0,
                            new Remote.File(
                                    "bridges/bridges.data.version1",
                                    "e3b106ddd674eecbb411d5d27126d06db3d928b2889d48d65a50dd28cc315a25"))),
            new Task(
                    "hepatitis",
                    "G. Gong (1988)",
                    """
                    =class age #sex #steroid #antivirals #fatigue #malaise #anorexia #liver-big #liver-firm
                    #spleen-palpable #spiders #ascites #varices bilirubin alk-phosphate sgot albumin protime
                    #histology""",
                    new Complete(),
                    new Remote(
                            "46/hepatitis.zip",
                            0,
                            new Remote.File(
                                    "hepatitis/hepatitis.data",
                                    "9971f9d18abb4fc9dd6749eefb0f864b36fa7bdd59f54188c0b148a5c28214bc"))),
            new Task("zoo", "Richard Forsyth (1990)", """
                    -animal #hair #feathers #eggs #milk #airborne #aquatic #predator #toothed #backbone #breathes
                    #venomous #fins legs #tail #domestic #catsize =type""", new Subset(90), new Bundled("zoo")),
            new Task(
                    "iris",
                    "R. A. Fisher (1936)",
                    "sepal-length sepal-width petal-length petal-width =class",
                    new Every(),
                    new Bundled("iris")),
            new Task("wine", "S. Aeberhard and M. Forina (1992)", """
                    =class alcohol malic-acid ash alcalinity magnesium phenols flavanoids nonflavanoid-phenols
                    proanthocyanins color-intensity hue od280-od315 proline""", new Every(), new Bundled("wine")),
            new Task(
                    "flag",
                    "Richard S. Forsyth (donor, 1990), from the Collins Gem Guide to Flags",
                    """
                    -country #landmass #zone area population #language =religion bars stripes colours #red #green
                    #blue #gold #white #black #orange #mainhue circles crosses saltires quarters sunstars #crescent
                    #triangle #icon #animate #text #topleft #botright""",
                    new Every(),
                    new Remote(
                            "40/flags.zip",
                            0,
                            new Remote.File(
                                    "flags/flag.data",
                                    "ff7061c0838b2916906040057a2fb6505b5ed43c7f4a231a2c59d0e37bdac3fb"))),
            new Task(
                    "sonar",
                    "Terry Sejnowski and R. Paul Gorman (1988)",
                    "band1..60 =class",
                    new Every(),
                    new Bundled("sonar")),
            new Task(
                    "glass",
                    "B. German (1987)",
                    "-id RI Na Mg Al Si K Ca Ba Fe =type",
                    new Every(),
                    new Bundled("glass")),
            new Task(
                    "voting",
                    "Jeff Schlimmer (donor, 1987), from the Congressional Quarterly Almanac",
                    "=party #vote1..16",
                    new Complete(),
                    new Bundled("voting")),
            new Task(
                    "heart-statlog",
                    "StatLog project",
                    HEART,
                    new Every(),
                    new Remote(
                            "145/statlog+heart.zip",
                            0,
                            new Remote.File(
                                    "statlog/heart/heart.dat",
                                    "f5f3b4204c285bafadd85cb735f38b47689f2be7047feb172dcbeab648110bf9"))),
            new Task(
                    "heart-cleveland",
                    "A. Janosi, W. Steinbrunn, M. Pfisterer and R. Detrano (1989)",
                    HEART,
                    new Complete(),
                    new Remote(
                            "45/heart+disease.zip",
                            0,
                            new Remote.File(
                                    "heart-disease/processed.cleveland.data",
                                    "a74b7efa387bc9d108d7d0115d831fe9b414b29ae7124f331b622b4efa0427c8")),
                    List.of(
                            "It has five classes here; the 85% of Wilson and Martinez is typical of the two-class form.")),
            new Task(
                    "liver-bupa",
                    "BUPA Medical Research Ltd.; Richard S. Forsyth (donor, 1990)",
                    "mcv alkphos sgpt sgot gammagt drinks =selector",
                    new Every(),
                    new Remote(
                            "60/liver+disorders.zip",
                            0,
                            new Remote.File(
                                    "liver-disorders/bupa.data",
                                    "a166a3e7a6f4dc41aaaedc59a107e57d8adcaeb8821f0873d756982f1ea74c92")),
                    List.of(
                            "Its customary class, selector, marks a train/test split and is no diagnosis (McDermott and Forsyth 2016).")),
            new Task(
                    "ionosphere",
                    "V. Sigillito, S. Wing, L. Hutton and K. Baker (1989)",
                    "a1..34 =class",
                    new Every(),
                    new Bundled("ionosphere")),
            new Task(
                    "image-segmentation",
                    "Vision Group, University of Massachusetts (1990)",
                    """
                    =class region-centroid-col region-centroid-row region-pixel-count short-line-density-5
                    short-line-density-2 vedge-mean vedge-sd hedge-mean hedge-sd intensity-mean rawred-mean
                    rawblue-mean rawgreen-mean exred-mean exblue-mean exgreen-mean value-mean saturation-mean hue-mean""",
                    new Subset(420),
                    new Remote(
                            "50/image+segmentation.zip",
                            5,
                            new Remote.File(
                                    "image/segmentation.data",
                                    "ed5b5aee8081bbe875357149f73f50d7085e22cc0897f5b52eb7b52fea969a5b"),
                            new Remote.File(
                                    "image/segmentation.test",
                                    "2e9e966479d54c6aaec309059376dd9c89c1b46bf3a23aceeefb36d20d93a189"))),
            new Task(
                    "vowel",
                    "D. Deterding, M. Niranjan and T. Robinson",
                    "-part -speaker -sex feature1..10 =class",
                    new TrainingPart(528),
                    new Remote(
                            "152/connectionist+bench+vowel+recognition+deterding+data.zip",
                            0,
                            new Remote.File(
                                    "undocumented/connectionist-bench/vowel/vowel-context.data",
                                    "1e5c40bdd0b6705c75586eb23f5d9c3078e9588f48bc5c2c98da219fe83fff29"))),
            new Task(
                    "crx",
                    "J. R. Quinlan (1987)",
                    "#a1 a2 a3 #a4 #a5 #a6 #a7 a8 #a9 #a10 a11 #a12 #a13 a14 a15 =class",
                    new Complete(),
                    new Remote(
                            "27/credit+approval.zip",
                            0,
                            new Remote.File(
                                    "credit-screening/crx.data",
                                    "fff49bc186cbddb3ace7371d40d9fbbb3af4f126019c13ff3f562249b1454f4d"))),
            new Task(
                    "breast-cancer-wi",
                    "William H. Wolberg, University of Wisconsin Hospitals, Madison (1992)",
                    """
                    -id clump-thickness cell-size cell-shape adhesion epithelial-size bare-nuclei chromatin nucleoli
                    mitoses =class""",
                    new Complete(),
                    new Bundled("breast-cancer-wi")),
            new Task(
                    "australian",
                    "Ross Quinlan (1987); StatLog project",
                    "#a1 a2 a3 #a4 #a5 #a6 a7 #a8 #a9 a10 #a11 #a12 a13 a14 =class",
                    new Every(),
                    new Remote(
                            "143/statlog+australian+credit+approval.zip",
                            0,
                            new Remote.File(
                                    "statlog/australian/australian.dat",
                                    "3abe5af151afa50b999a9ba21cbc884e80d80a4050b716cf88b34a2e6ecb731c"))),
            new Task(
                    "pima",
                    "National Institute of Diabetes and Digestive and Kidney Diseases; Vincent Sigillito (donor); Smith et al. (1988)",
                    "pregnancies glucose blood-pressure skin-fold insulin bmi pedigree age =class",
                    new Every(),
                    new Withdrawn(
                            "https://raw.githubusercontent.com/jbrownlee/Datasets/db22b4b6ad1520baf9ffacba0f0d7f301e3f806a/pima-indians-diabetes.data.csv",
                            new Remote.File(
                                    "pima-indians-diabetes/pima-indians-diabetes.data",
                                    "06f5b7c2cd7bca686fda4f92eab5f61e7ff6426a9acefa2e3dda04fc54293cf5")),
                    List.of("Zeros stand for missing measurements, and are kept as zeros.")),
            new Task(
                    "vehicle",
                    "P. Mowforth and B. Shepherd; J. P. Siebert, Turing Institute, Glasgow (1987)",
                    "a1..18 =class",
                    new Every(),
                    new Bundled("vehicle")),
            new Task("led-creator", LED_CREDIT, "segment1..7 =digit", new Every(), new Led(1000, 0)),
            new Task(
                    "sat",
                    "Ashwin Srinivasan (1993); StatLog project",
                    "a1..36 =class",
                    new TrainingPart(4435),
                    new Bundled("sat")),
            new Task(
                    "mushroom",
                    "Jeff Schlimmer (donor, 1987), from the Audubon Society Field Guide to North American Mushrooms (1981)",
                    """
                    =class #cap-shape #cap-surface #cap-color #bruises #odor #gill-attachment #gill-spacing #gill-size
                    #gill-color #stalk-shape #stalk-root #stalk-surface-above-ring #stalk-surface-below-ring
                    #stalk-color-above-ring #stalk-color-below-ring #veil-type #veil-color #ring-number #ring-type
                    #spore-print-color #population #habitat""",
                    new Complete(),
                    new Remote(
                            "73/mushroom.zip",
                            0,
                            new Remote.File(
                                    "mushroom/agaricus-lepiota.data",
                                    "e65d082030501a3ebcbcd7c9f7c71aa9d28fdfff463bf4cf4716a3fe13ac360e"))),
            new Task(
                    "shuttle",
                    "Jason Catlett and NASA; StatLog project",
                    "a1..9 =class",
                    new Subset(9253),
                    new Bundled("shuttle")),
            new Task("led-creator-17", LED_CREDIT, "segment1..7 noise1..17 =digit", new Every(), new Led(10000, 17)),
            new Task(
                    "letter-recognition",
                    "David J. Slate (1991)",
                    """
                    =letter x-box y-box width high onpix x-bar y-bar x2bar y2bar xybar x2ybr xy2br x-ege xegvy y-ege
                    yegvx""",
                    new Every(),
                    new Bundled("letter-recognition")));

    private Catalogue() {}

    static List<String> ids() {
        return TASKS.stream().map(Task::id).toList();
    }

    /** The task with this id. A plain loop, because every start of the launcher comes here. */
    static Task find(String id) {
        for (Task task : TASKS) {
            if (task.id().equals(id)) {
                return task;
            }
        }
        List<String> choices = new ArrayList<>(ids());
        choices.add(Uci.EVERY_TASK);
        throw new BadInput("There is no UCI task \"" + id + "\". " + Text.suggest(id, choices));
    }
}
